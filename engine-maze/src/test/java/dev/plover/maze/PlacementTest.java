package dev.plover.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Distances;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeAlgorithm;
import dev.plover.api.maze.MazeFormat;
import dev.plover.api.maze.MazeGenerator;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Distances, dead ends, and ends that are placed by distance. */
class PlacementTest {
  @Test
  void distancesAgreeWithAPlainSearch() {
    for (int seed = 0; seed < 200; seed++) {
      Maze maze = Fixtures.scattered(seed, seed % 2 == 0);
      Cell start = maze.start().orElseThrow();
      Map<Cell, Integer> expected = Fixtures.distances(start, maze::isOpen);
      Distances distances = maze.distancesFrom(start);
      for (Cell cell : Fixtures.cells(maze)) {
        assertThat(distances.to(cell).orElse(-1)).isEqualTo(expected.getOrDefault(cell, -1));
      }
      assertThat(distances.nearestFirst())
          .hasSize(expected.size())
          .isSortedAccordingTo(Comparator.comparing(expected::get));
      assertThat(distances.maxSteps())
          .isEqualTo(Collections.max(expected.values()))
          .isEqualTo(expected.get(distances.farthest()));
    }
  }

  @Test
  void aDeadEndHasOneOpenSide() {
    assertThat(Fixtures.read("S..#.\n#.###\n#..E#").deadEnds())
        .containsExactly(new Cell(0, 0), new Cell(0, 2), new Cell(2, 3));
  }

  @Test
  void theFarthestEndsAreExactlySoWithLoopsToo() {
    for (int seed = 0; seed < 120; seed++) {
      MazeGenerator.Builder builder =
          Mazes.generator(1 + seed % 9, 1 + seed % 7)
              .algorithm(List.of(MazeAlgorithm.values()).get(seed % 8))
              .loops(seed % 5 * 0.15);
      Maze maze = builder.farthestEnds(true).build().generate(seed);
      int diameter =
          Fixtures.cells(maze).stream()
              .mapToInt(cell -> Collections.max(Fixtures.distances(cell, maze::isOpen).values()))
              .max()
              .orElseThrow();
      assertThat(steps(maze)).as("seed %s", seed).isEqualTo(diameter);
      if (diameter > 0) {
        assertThat(steps(builder.farthestEnds(false).minDistance(diameter).build().generate(seed)))
            .isEqualTo(diameter);
      }
    }
  }

  @Test
  void aMinimumDistanceKeepsTheWallsAndEndsThatMeetIt() {
    for (int seed = 0; seed < 200; seed++) {
      Maze plain = Mazes.generator(20, 20).build().generate(seed);
      Maze apart = Mazes.generator(20, 20).minDistance(60).build().generate(seed);
      assertThat(steps(apart)).isGreaterThanOrEqualTo(60);
      assertThat(apart.toText(MazeFormat.MMS_NUM)).isEqualTo(plain.toText(MazeFormat.MMS_NUM));
      assertThat(apart.equals(plain)).isEqualTo(steps(plain) >= 60);
    }
  }

  @Test
  void aSeedKeepsItsMovedEnds() {
    assertThat(
            Mazes.generator(20, 20)
                .minDistance(200)
                .build()
                .generate(42)
                .shortestRoute()
                .orElseThrow())
        .hasToString("202 steps from 5,11 to 16,10");
    assertThat(
            Mazes.generator(20, 20)
                .loops(0.1)
                .farthestEnds(true)
                .build()
                .generate(42)
                .shortestRoute()
                .orElseThrow())
        .hasToString("70 steps from 18,9 to 0,17");
  }

  @Test
  void anImpossibleDistanceIsRefusedWithTheGreatest() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mazes.generator(3, 3).minDistance(9))
        .withMessageContaining("longer than 8");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mazes.generator(3, 3).loops(1).minDistance(5).build().generate(1))
        .withMessageContaining("over 4 apart");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mazes.generator(4000, 4000).farthestEnds(true))
        .withMessageContaining("10 million");
  }

  private static int steps(Maze maze) {
    return maze.shortestRoute().orElseThrow().steps();
  }
}
