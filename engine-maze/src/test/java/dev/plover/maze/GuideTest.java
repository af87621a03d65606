package dev.plover.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeGuide;
import dev.plover.api.maze.MazeOracle;
import dev.plover.api.maze.MazeWalker;
import dev.plover.api.maze.Prompt;
import dev.plover.api.maze.Question;
import dev.plover.api.maze.WalkReport;
import dev.plover.api.support.SnapshotWriter;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.mockito.InOrder;

class GuideTest {
  private static final Maze MAZE = Mazes.generator(6, 4).loops(0.2).build().generate(1L);

  static List<GuideStrategy> strategies() {
    return List.of(Mazes.textbook(), Mazes.mapping());
  }

  @ParameterizedTest
  @MethodSource("strategies")
  void canBeSavedOrForkedBetweenAnyTwoPrompts(GuideStrategy strategy) {
    WalkReport expected = Mazes.guide(strategy).lead(Mazes.walker(MAZE));
    MazeGuide guide = Mazes.guide(strategy);
    MazeWalker walker = Mazes.walker(MAZE);
    do {
      MazeGuide resumed = Mazes.resume(Snapshot.fromBytes("save", guide.snapshot().toBytes()));
      MazeWalker restored = Mazes.walker(MAZE);
      restored.restore(walker.snapshot());
      assertThat(resumed.lead(restored)).isEqualTo(expected);
      assertThat(guide.fork().lead(walker.fork())).isEqualTo(expected);
    } while (guide.step(walker));
    assertThat(guide.report()).isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource("strategies")
  void undoTakesGuideAndWalkerBackThroughEveryQuestion(GuideStrategy strategy) {
    MazeGuide guide = Mazes.guide(strategy);
    MazeWalker walker = Mazes.walker(MAZE);
    var history = new ArrayDeque<List<Snapshot>>();
    do {
      if (guide.prompt().orElse(null) instanceof Question) {
        history.push(List.of(guide.snapshot(), walker.snapshot()));
      }
    } while (guide.step(walker));

    for (List<Snapshot> expected : history) {
      guide.wayBack().forEach(walker::follow);
      assertThat(guide.undo()).isTrue();
      assertThat(List.of(guide.snapshot(), walker.snapshot())).isEqualTo(expected);
    }
    assertThat(guide.wayBack()).isEmpty();
    assertThat(guide.undo()).isFalse();
  }

  @Test
  void undoingAWrongAnswerAboutANameLeavesTheFirstName() {
    Maze room = Mazes.builder(3, 3).start(new Cell(1, 1)).build();
    MazeGuide guide = Mazes.guide();
    MazeWalker walker = Mazes.walker(room);
    while (!guide.prompt().equals(Optional.of(Question.NAME_AHEAD))
        || !walker.answer(Question.NAME_AHEAD)) {
      guide.step(walker);
    }
    guide.answer(false);
    guide.step(walker);

    guide.wayBack().forEach(walker::follow);
    guide.undo();
    assertThat(guide.lead(walker)).isEqualTo(Mazes.guide().lead(Mazes.walker(room)));
  }

  @ParameterizedTest
  @CsvSource({"mapping, 16000000, 128 MiB", "textbook, 100000008, 100 million answers"})
  void aSaveThatWouldExhaustTheHeapIsRefused(String strategy, int noes, String limit) {
    SnapshotWriter save = new SnapshotWriter();
    save.writeString(strategy);
    save.writeNumber(noes);
    save.writeBytes(new byte[noes / Byte.SIZE]);
    save.writeNumber(0);

    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(() -> Mazes.resume(save.toSnapshot("maze-guide", 1)))
        .withMessageEndingWith("over the limit of " + limit);
  }

  @Test
  void aHostsStrategyGetsCountsUndoAndSaves() {
    Maze corridor = Fixtures.read("S..E");
    MazeGuide guide = Mazes.guide(new StraightAhead());
    WalkReport walk = guide.lead(Mazes.walker(corridor));
    assertThat(List.of(walk.found(), walk.questions(), walk.steps())).containsExactly(true, 3L, 3L);

    Snapshot atTheEnd = guide.snapshot();
    guide.undo();
    assertThat(guide.report().found()).isFalse();
    guide.restore(atTheEnd);
    assertThat(guide.report()).isEqualTo(walk);
    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(() -> Mazes.resume(atTheEnd))
        .withMessageContaining("'straight-ahead', which is not built in");
  }

  @Test
  void theOracleIsAskedAndToldInOrderAndNothingElse() {
    MazeOracle oracle = mock(MazeOracle.class);
    when(oracle.answer(Question.FOUND_TAPESTRY)).thenReturn(true);
    Mazes.guide().lead(oracle);
    InOrder order = inOrder(oracle);
    order.verify(oracle).follow(Instruction.STEP_AND_WRITE_NAME);
    order.verify(oracle).answer(Question.FOUND_TAPESTRY);
    order.verify(oracle).follow(Instruction.PICK_UP_AND_STEP_BACK);
    verifyNoMoreInteractions(oracle);
  }

  @Test
  void anOracleThatThrowsLeavesTheGuideAtItsPrompt() {
    MazeOracle oracle = mock(MazeOracle.class);
    when(oracle.answer(any())).thenThrow(new IllegalStateException("no signal"));
    MazeGuide guide = Mazes.guide();
    assertThatIllegalStateException().isThrownBy(() -> guide.lead(oracle)).withMessage("no signal");
    assertThat(guide.prompt()).contains(Question.FOUND_TAPESTRY);
  }

  @Test
  void aReplyOfTheWrongKindIsMisuse() {
    MazeGuide guide = Mazes.guide();
    assertThatIllegalStateException()
        .isThrownBy(() -> guide.answer(true))
        .withMessageContaining("STEP_AND_WRITE_NAME");
    guide.proceed();
    assertThatIllegalStateException().isThrownBy(guide::proceed);
  }

  @Test
  void aWalkerDoesNotGoThroughAWall() {
    MazeWalker walker = Mazes.walker(Fixtures.read("S#E"), Direction.EAST);
    assertThatIllegalStateException()
        .isThrownBy(() -> Mazes.guide().lead(walker))
        .withMessageContaining("at 0,0, facing EAST: a wall is in the way");
    assertThat(walker.position()).isEqualTo(new Cell(0, 0));
  }

  @Test
  void aSaveOfSomethingElseIsRefusedAndChangesNothing() {
    MazeGuide guide = Mazes.guide();
    guide.proceed();
    Snapshot before = guide.snapshot();
    byte[] overlong = before.payload();
    overlong[overlong.length - 1] = 9;
    List<Snapshot> wrong =
        List.of(
            Mazes.guide(Mazes.mapping()).snapshot(),
            Mazes.walker(MAZE).snapshot(),
            Snapshot.of(before.kind(), 2, before.payload()),
            Snapshot.of(before.kind(), 1, overlong));
    for (Snapshot snapshot : wrong) {
      assertThatExceptionOfType(InvalidInputException.class)
          .isThrownBy(() -> guide.restore(snapshot));
      assertThat(guide.snapshot()).isEqualTo(before);
    }
    MazeWalker elsewhere = Mazes.walker(MAZE.withGoals(List.of()));
    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(() -> elsewhere.restore(Mazes.walker(MAZE).snapshot()))
        .withMessageContaining("another maze");
  }

  @ParameterizedTest
  @CsvSource({"textbook, 11, 39, 22", "mapping, 13, 49, 34"})
  void savesOfFormatOneStillOpen(String strategy, int askedWhenSaved, int asked, int steps)
      throws IOException {
    MazeGuide guide = Mazes.resume(stored("guide-" + strategy + "-v1.sav"));
    MazeWalker walker = Mazes.walker(MAZE);
    walker.restore(stored("walker-" + strategy + "-v1.sav"));
    assertThat(guide.report().questions()).isEqualTo(askedWhenSaved);
    WalkReport walk = guide.lead(walker);
    assertThat(walk.questions()).isEqualTo(asked);
    assertThat(walk.steps()).isEqualTo(steps);
  }

  private static Snapshot stored(String name) throws IOException {
    try (InputStream in = GuideTest.class.getResourceAsStream("/formats/" + name)) {
      return Snapshot.fromBytes(name, in.readAllBytes());
    }
  }

  private static final class StraightAhead implements GuideStrategy {
    @Override
    public String name() {
      return "straight-ahead";
    }

    @Override
    public Search begin() {
      List<Prompt> round = List.of(Instruction.STEP_FORWARD, Question.FOUND_TAPESTRY);
      Queue<Prompt> planned = new ArrayDeque<>(round);
      return new Search() {
        @Override
        public Optional<Prompt> next() {
          return Optional.ofNullable(planned.poll());
        }

        @Override
        public void answer(boolean yes) {
          planned.addAll(yes ? List.of(Instruction.PICK_UP) : round);
        }
      };
    }
  }
}
