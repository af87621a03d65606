package dev.plover.script.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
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
import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.Step;
import dev.plover.script.syntax.GameReader;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The checker, with all its pruning, against a plain search of small random games. */
class PruningTest {
  private static final int GAMES = Integer.getInteger("plover.randomGames", 1000);
  private static final int FIRST = Integer.getInteger("plover.firstRandomGame", 0);

  @ParameterizedTest(name = "classic rules: {0}")
  @ValueSource(booleans = {false, true})
  void agreesWithAPlainSearch(boolean classic) {
    int winnable = 0;
    int withDeadEnds = 0;
    for (long seed = FIRST; seed < FIRST + GAMES; seed++) {
      Source source = RandomGames.of(seed);
      GameScript script = classic ? Scripts.compile(source).classic() : Scripts.compile(source);
      Rules rules = new Rules(GameReader.read(source), classic);
      PlainSearch plain = new PlainSearch(rules);
      try {
        compareSolutions(script, plain);
        compareFindings(script, plain);
        compareSymbolic(rules, plain);
        neverGuesses(script, plain, 1 + (int) seed % 12);
        neverGuesses(script, plain, 20 + (int) seed % 200);
      } catch (AssertionError | RuntimeException e) {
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

  /** Games this small never need the search over sets of states, so it is run by itself. */
  private static void compareSymbolic(Rules rules, PlainSearch plain) {
    State start = State.start(rules.game());
    SymbolicSearch search = new Solver(rules, start, GameScript.DEFAULT_MAX_STATES).symbolic();
    assertThat(search.explore()).isTrue();
    Optional<Route> way = search.wayToWin();
    assertThat(way.isPresent()).isEqualTo(plain.fewestSteps().isPresent());
    if (way.isEmpty()) {
      return;
    }
    for (int i = 0; i < way.get().length(); i++) {
      assertThat(rules.offers(start, way.get().step(i))).isTrue();
      rules.play(start, way.get().step(i), RuleListener.NONE);
    }
    assertThat(rules.status(start)).isEqualTo(Status.WON);

    FatalSteps fatal = search.fatalSteps();
    Relevance relevance = new Relevance(rules, State.start(rules.game()), new BitSet());
    assertThat(fatal.complete()).isTrue();
    assertThat(fatal.steps()).allMatch(step -> plain.endsInMistake(step.route().get()));
    // An idle action is fatal only as a wait is, which stands for them all.
    assertThat(fatal.steps())
        .map(step -> List.of(step.step(), step.room()))
        .containsExactlyInAnyOrderElementsOf(
            Sets.filter(
                plain.fatalSteps(),
                key ->
                    Step.isMove(key.get(0))
                        || relevance.matters(Step.use(rules.game(), key.get(0)))));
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
    ScriptWorld before = world.fork();
    before.undo();
    assertThat(before.verdict()).as("before the step that is blamed").isEqualTo(Verdict.WINNABLE);
    assertThat(world.room().name()).isEqualTo(end.room());
    assertThat(world.status()).isEqualTo(Status.PLAYING);
    assertThat(world.solve().verdict()).isEqualTo(Verdict.UNWINNABLE);
  }

  private static Verdict verdictOf(PlainSearch plain) {
    return plain.fewestSteps().isPresent() ? Verdict.WINNABLE : Verdict.UNWINNABLE;
  }
}
