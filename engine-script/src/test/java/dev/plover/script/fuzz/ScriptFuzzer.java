package dev.plover.script.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.script.Choice;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Solution;
import dev.plover.api.script.Status;
import dev.plover.api.script.Verdict;
import dev.plover.api.support.SeededRandom;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import java.util.List;

/** Compiles any bytes, then checks, draws, plays and saves whatever is accepted. */
public final class ScriptFuzzer {
  private static final int STATES = 500;
  private static final int STEPS = 30;

  private ScriptFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    GameScript script;
    try {
      script = Scripts.compile(Source.decode("fuzz.txt", data));
    } catch (InvalidInputException refused) {
      return;
    }
    assertThat(script.toSvg()).endsWith("</svg>\n");
    assertThat(script.toDot()).endsWith("}\n");
    assertThat(script.withTranslation(Source.of("fuzz.pot", script.extractTexts())).title())
        .isEqualTo(script.title());
    exercise(script);
    exercise(script.classic());
  }

  private static void exercise(GameScript script) {
    Solution solution = script.check(STATES).solution();
    if (solution.verdict() == Verdict.WINNABLE) {
      assertThat(Games.replay(script, solution.steps())).isEqualTo(Status.WON);
    }
    ScriptWorld world = script.start();
    SeededRandom random = new SeededRandom(0);
    for (int i = 0; i < STEPS && !world.choices().isEmpty(); i++) {
      List<Choice> choices = world.choices();
      assertThat(world.choose(choices.get(random.nextInt(choices.size())))).isNotEmpty();
    }
    if (world.status() == Status.WON) {
      assertThat(solution.verdict()).isNotEqualTo(Verdict.UNWINNABLE);
    }
    ScriptWorld restored = script.start();
    restored.restore(world.snapshot());
    assertThat(restored.toText(80, 30)).isEqualTo(world.toText(80, 30)).contains("X");
  }
}
