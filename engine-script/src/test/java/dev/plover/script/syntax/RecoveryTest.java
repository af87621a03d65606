package dev.plover.script.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.SeededRandom;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Breaks a good script word by word, which reaches error recovery far faster than by bytes. */
class RecoveryTest {
  private static final int SCRIPTS = Integer.getInteger("plover.brokenScripts", 2_000);
  private static final String LATER_SYNTAX =
      """
      title: "t"; inventory: [bag]; number n: 0..5 = 1; flag dim when n < 2; actions: hum when dim;
      action hum "hum" { add 1 to n; put bag here; cue tune; win "n" + n; } each turn { set n to 2; }
      item bag { name: "b"; plural; hidden when dim; description when dim: "d"; description: "b"; }
      room attic { description: "a"; dark when bag is in attic: "d"; before hum { refuse "r"; }
        up: refuse "u" when dim; exit gap "g": attic(bag) if n = 1 else "e"; each visit {} }
      """;
  private static final List<String> WORDS =
      Pattern.compile("\"(\\\\.|[^\"])*\"|\\w+|\\.\\.|\n|\\S")
          .matcher(Games.vault().text().replaceFirst("\\{", "{" + LATER_SYNTAX))
          .results()
          .map(found -> found.group())
          .toList();

  @Test
  void everyBrokenScriptIsRefusedAtAPlaceOrIsStillAGame() {
    int refused = 0;
    for (int seed = 0; seed < SCRIPTS; seed++) {
      String text = broken(new SeededRandom(seed));
      try {
        assertThat(Scripts.compile(Source.of("broken", text)).rooms()).isNotEmpty();
      } catch (InvalidInputException e) {
        assertThat(e.diagnostics()).as(text).allMatch(error -> error.line() > 0);
        refused++;
      } catch (RuntimeException e) {
        throw new AssertionError(text, e);
      }
    }
    assertThat(refused).isGreaterThan(SCRIPTS / 2);
  }

  private static String broken(SeededRandom random) {
    List<String> words = new ArrayList<>(WORDS);
    for (int edits = 1 + random.nextInt(4); edits > 0 && !words.isEmpty(); edits--) {
      int at = random.nextInt(words.size());
      String other = WORDS.get(random.nextInt(WORDS.size()));
      switch (random.nextInt(8)) {
        case 0, 1 -> words.add(at, other);
        case 2, 3 -> words.set(at, other);
        case 4 -> words.subList(at, Math.min(words.size(), at + random.nextInt(12))).clear();
        case 5 -> words.subList(at, words.size()).clear();
        default -> words.remove(at);
      }
    }
    return String.join(" ", words);
  }
}
