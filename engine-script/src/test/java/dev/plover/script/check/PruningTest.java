package dev.plover.script.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.script.CheckReport;
import dev.plover.api.script.DeadEnd;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Solution;
import dev.plover.api.script.Status;
import dev.plover.api.script.Verdict;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import dev.plover.script.rules.Rules;
import dev.plover.script.syntax.GameReader;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The checker, with all its pruning, against a plain search of small random games. */
class PruningTest {
  private static final int GAMES = Integer.getInteger("plover.randomGames", 1000);

  @ParameterizedTest(name = "classic rules: {0}")
  @ValueSource(booleans = {false, true})
  void agreesWithAPlainSearch(boolean classic) {
    int winnable = 0;
    int withDeadEnds = 0;
    for (long seed = 0; seed < GAMES; seed++) {
      Source source = RandomGames.of(seed);
      GameScript script = classic ? Scripts.compile(source).classic() : Scripts.compile(source);
      PlainSearch plain = new PlainSearch(new Rules(GameReader.read(source), classic));
      try {
        compareSolutions(script, plain);
        compareFindings(script, plain);
        neverGuesses(script, plain, 1 + (int) seed % 12);
      } catch (AssertionError e) {
        throw new AssertionError(source.name() + ":\n" + source.text() + e.getMessage(), e);
      }
      winnable += plain.fewestSteps().isPresent() ? 1 : 0;
      withDeadEnds += plain.deadEnds().isEmpty() ? 0 : 1;
    }
    assertThat(winnable).isBetween(GAMES / 5, GAMES * 4 / 5);
    assertThat(withDeadEnds).isGreaterThan(GAMES / 20);
  }

  private static void compareSolutions(GameScript script, PlainSearch plain) {
    Solution solution = script.solve();
    assertThat(solution.verdict()).isEqualTo(verdictOf(plain));
    assertThat(solution.steps()).hasSize(plain.fewestSteps().orElse(0));
    if (plain.fewestSteps().isPresent()) {
      assertThat(solution.isShortest()).isTrue();
      assertThat(Games.replay(script, solution.steps())).isEqualTo(Status.WON);
    } else {
      assertThat(solution.blockers()).isNotEmpty();
    }
  }

  private static void compareFindings(GameScript script, PlainSearch plain) {
    CheckReport report = script.check();
    assertThat(report.solution().verdict()).isEqualTo(verdictOf(plain));
    assertThat(report.isComplete()).isTrue();
    assertThat(
            report.deadEnds().stream()
                .collect(Collectors.toMap(DeadEnd::room, end -> end.steps().size())))
        .isEqualTo(plain.deadEnds());
    report.deadEnds().forEach(end -> assertIsReal(script, end));
    for (String falsehood : plain.falseWarnings()) {
      assertThat(Games.messages(report.warnings())).noneMatch(text -> text.startsWith(falsehood));
    }
  }

  private static void neverGuesses(GameScript script, PlainSearch plain, int states) {
    CheckReport report = script.check(states);
    Solution solution = report.solution();
    assertThat(solution.verdict()).isIn(verdictOf(plain), Verdict.UNKNOWN);
    if (solution.verdict() == Verdict.WINNABLE) {
      assertThat(Games.replay(script, solution.steps())).isEqualTo(Status.WON);
    }
    if (solution.isShortest()) {
      assertThat(solution.steps()).hasSize(plain.fewestSteps().orElseThrow());
    }
    if (report.isComplete()) {
      assertThat(report.deadEnds()).hasSize(plain.deadEnds().size());
    }
    report.deadEnds().forEach(end -> assertIsReal(script, end));
  }

  private static void assertIsReal(GameScript script, DeadEnd end) {
    ScriptWorld world = script.start();
    end.steps().forEach(world::choose);
    assertThat(world.room().name()).isEqualTo(end.room());
    assertThat(world.status()).isEqualTo(Status.PLAYING);
    assertThat(world.solve().verdict()).isEqualTo(Verdict.UNWINNABLE);
  }

  private static Verdict verdictOf(PlainSearch plain) {
    return plain.fewestSteps().isPresent() ? Verdict.WINNABLE : Verdict.UNWINNABLE;
  }
}
