package dev.plover.script.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.script.Choice;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.MenuEntry;
import dev.plover.api.script.ScriptWorld;
import dev.plover.script.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranslationTest {
  private static final GameScript GAME =
      Games.level(
          """
          title: "The Pie"; number bites: 0..3; action pickup {}
          action bite { add 1 to bites; print "Bite " + bites + " {of} \\"three\\"\\n"; }
          item pie { name: "pie"; description: "Warm"; actions: pickup, bite; on pickup { win; } }
          room start_room { description: "Warm"; items: [pie] }
          """);

  private static final String FRENCH =
      """
      # A translator's remark.
      msgid ""
      msgstr "Content-Type: text/plain; charset=UTF-8\\n"

      msgctxt "item pie: name"
      msgid "pie"
      msgstr "tarte"
      msgctxt "item pie: definite"
      msgid "the pie"
      msgstr "la "
      "tarte"

      msgctxt "action bite"
      msgid "Bite {bites} {of} \\"three\\"\\n"
      msgstr "Bouchée n°{bites}"

      #, fuzzy
      msgctxt "item pie"
      msgid "Warm"
      msgstr "Froide"

      #, fuzzy
      #~ msgid "Gone"
      #~ msgstr "Parti"

      msgctxt "message PICKED_UP"
      msgid "You picked up {the_item}."
      msgstr "{The_item} est à vous."

      msgctxt "phrase WORDS_TAKE"
      msgid "take, get, pick up, grab"
      msgstr "prendre, prends"
      """;

  private static GameScript translated(String po) {
    return GAME.withTranslation(Source.of("fr.po", po));
  }

  @Test
  void playsInAnotherLanguageAndSharesItsSaves() {
    GameScript french = translated(FRENCH.replace("\n", " \r\n"));
    ScriptWorld english = GAME.start();
    Games.play(english, "Bite: pie");
    ScriptWorld world = french.start();
    assertThat(world.resume(english.snapshot())).isEmpty();

    assertThat(Games.texts(Games.play(world, "Bite: tarte"))).containsExactly("Bouchée n°2");
    assertThat(world.items().get(0).description()).as("fuzzy").isEqualTo("Warm");
    Choice take = world.menu().interpret("Prends tarte").choice().orElseThrow();
    assertThat(Games.texts(world.choose(take))).startsWith("La tarte est à vous.");
    assertThat(french.warnings()).map(Diagnostic::code).containsExactly("missing-translation");
  }

  @Test
  void aFilledInTemplateLeavesNoTextBehind() {
    String po =
        GAME.extractTexts()
            .replaceAll("(?m)^msgid \"(.+)\"\nmsgstr \"\"", "msgid \"$1\"\nmsgstr \"«$1»\"");
    GameScript marked = translated(po);
    assertThat(marked.warnings()).isEmpty();
    assertThat(marked.title()).contains("«The Pie»");
    ScriptWorld world = marked.start();
    assertThat(world.menu().entries())
        .map(MenuEntry::label)
        .containsExactly("«Inspect item: «pie»»", "«End game»");
    assertThat(Games.labels(world.choices()))
        .containsExactly("««Pick up»: «pie»»", "««bite»: «pie»»");
    assertThat(Games.texts(world.choose(world.choices().get(1))))
        .containsExactly("«Bite 1 {of} \"three\"\n»");
    assertThat(Games.texts(world.choose(world.choices().get(0))))
        .containsExactly("«You picked up «the pie».»", "«YOU WON»");
  }

  @Test
  void aTextThatHasChangedIsNotTranslated() {
    GameScript stale = translated("msgctxt \"level\"\nmsgid \"The Pye\"\nmsgstr \"La Tarte\"");
    assertThat(stale.title()).contains("The Pie");
    assertThat(stale.warnings()).map(Diagnostic::code).contains("stale-translation");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "n°{bites}|n°{bouchées}|15|unknown-placeholder",
        "UTF-8|KOI8-R|3|translation-charset",
        "msgstr \"tarte\"|msgstr \"tarte|7|translation-syntax",
        "msgstr \"tarte\"|msgstr “tarte”|7|translation-syntax",
        "msgstr \"tarte\"|msgstr \"ta\\rte\\x\"|7|translation-syntax",
        "msgstr \"tarte\"|msgstr[0] \"tarte\"|7|translation-syntax",
        "msgstr \"tarte\"|#|8|translation-syntax",
        "msgid \"pie\"|#|7|translation-syntax"
      })
  void refusesAMistakeAtItsLine(String before, String after, int line, String code) {
    assertThat(
            catchThrowableOfType(
                    InvalidInputException.class, () -> translated(FRENCH.replace(before, after)))
                .diagnostics())
        .singleElement()
        .returns(line, Diagnostic::line)
        .returns(code, Diagnostic::code);
  }

  @Test
  void readsAFileAsMsgmergeLeavesIt() {
    String po =
        """
        #, fuzzy
        msgid ""
        msgstr ""
        "Content-Type: text/plain; charset=UTF-8\\n"
        "Plural-Forms: nplurals=2; plural=(n > 1);\\n"

        # A translator's note
        #: game.txt:1
        #, fuzzy, no-wrap
        #| msgid "The Tart"
        msgctxt "level"
        msgid "The Pie"
        msgstr "La Tarte"

        #, fuzzy
        #~| msgid "Older"
        #~ msgctxt "level"
        #~ msgid "Old"
        #~ msgstr ""
        #~ "Vieux"

        msgctxt ""
        "room start_room"
        msgid ""
        "A warm "
        "kitchen"
        msgstr ""
        "Une cuisine\\n"
        "\\"chaude\\""
        """;
    GameScript french =
        Games.level(
                "title: \"The Pie\"; room start_room { description: \"A warm kitchen\"; each turn { win; } }")
            .withTranslation(Source.of("fr.po", po.replace("\n", "\r\n")));

    assertThat(french.title()).contains("The Pie");
    assertThat(french.start().room().description()).isEqualTo("Une cuisine\n\"chaude\"");
  }

  @Test
  void refusesATextThatIsThereTwice() {
    assertThatThrownBy(() -> translated(FRENCH + FRENCH)).hasMessageContaining("already on line 2");
  }
}
