package dev.plover.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.plover.api.Snapshot;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeAlgorithm;
import dev.plover.api.maze.MazeGenerator;
import dev.plover.api.maze.MazeGuide;
import dev.plover.api.maze.MazeWalker;
import dev.plover.api.maze.WalkReport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Long work ends at an interrupt, leaves the flag set, and harms nothing. */
class InterruptTest {
  private static final Maze MAZE = Mazes.generator(30, 30).farthestEnds(true).build().generate(1);

  static Stream<Runnable> work() {
    String text = MAZE.toText();
    return Stream.concat(
        Stream.of(
            MAZE::shortestRoute,
            MAZE::deadEnds,
            MAZE::toText,
            MAZE::toSvg,
            () -> MAZE.distancesFrom(new Cell(0, 0)),
            () -> Fixtures.read(text),
            () -> Mazes.walker(MAZE).snapshot()),
        Arrays.stream(MazeAlgorithm.values())
            .<Runnable>map(
                algorithm ->
                    () -> Mazes.generator(30, 30).algorithm(algorithm).build().generate(1)));
  }

  @ParameterizedTest
  @MethodSource("work")
  void endsAndLeavesTheFlagSet(Runnable work) {
    assertCancelled(work);
  }

  @Test
  void generatingEndsPartWay() {
    List<Double> shares = new ArrayList<>();
    MazeGenerator generator = Mazes.generator(600, 600).build();
    assertThatExceptionOfType(CancellationException.class)
        .isThrownBy(
            () ->
                generator.generate(
                    1,
                    share -> {
                      shares.add(share);
                      Thread.currentThread().interrupt();
                    }));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(shares).hasSize(1);
  }

  @Test
  void anInterruptedGuideGoesOnAsIfNothingHadHappened() {
    MazeWalker walker = Mazes.walker(MAZE);
    MazeGuide guide = Mazes.guide(Mazes.mapping());
    WalkReport whole = guide.fork().lead(walker.fork());
    guide.lead(walker, 100);
    Snapshot saved = guide.snapshot();
    assertCancelled(() -> guide.lead(walker));
    assertCancelled(guide::undo);
    assertCancelled(() -> guide.restore(saved));
    assertThat(guide.lead(walker)).isEqualTo(whole);
  }

  private static void assertCancelled(Runnable work) {
    Thread.currentThread().interrupt();
    try {
      assertThatExceptionOfType(CancellationException.class).isThrownBy(work::run);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }
}
