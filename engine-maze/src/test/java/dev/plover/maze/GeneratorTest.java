package dev.plover.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeAlgorithm;
import dev.plover.api.maze.MazeFormat;
import dev.plover.api.maze.MazeGenerator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GeneratorTest {
  @ParameterizedTest
  @EnumSource
  void everyMazeIsPerfect(MazeAlgorithm algorithm) {
    int[] sides = {1, 2, 3, 8, 29};
    for (int width : sides) {
      for (int height : sides) {
        MazeGenerator generator = Mazes.generator(width, height).algorithm(algorithm).build();
        for (long seed = 0; seed < 10; seed++) {
          Maze maze = generator.generate(seed);
          Cell start = maze.start().orElseThrow();
          assertThat(Fixtures.distances(start, maze::isOpen)).hasSize(width * height);
          assertThat(passages(maze)).isEqualTo(width * height - 1);
          assertThat(maze.goals().get(0).equals(start)).isEqualTo(width * height == 1);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void aVeryLongMazeNeedsNoDeepStack(MazeAlgorithm algorithm) {
    for (int[] size : new int[][] {{100_000, 1}, {2, 50_000}}) {
      Maze maze = Mazes.generator(size[0], size[1]).algorithm(algorithm).build().generate(1L);
      assertThat(maze.shortestRoute()).isPresent();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "BACKTRACKER, -711939730",
    "KRUSKAL, 1414702531",
    "PRIM, 1378012185",
    "WILSON, 1421516598",
    "ELLER, -1403396254",
    "HUNT_AND_KILL, 132429101",
    "SIDEWINDER, -310621741",
    "RECURSIVE_DIVISION, 1488633878"
  })
  void aSeedGivesTheSameMazeForEver(MazeAlgorithm algorithm, int hashOfText) {
    Maze maze = Mazes.generator(90, 7).algorithm(algorithm).loops(0.1).build().generate(42L);
    assertThat(maze.toText(MazeFormat.MICROMOUSE).hashCode()).isEqualTo(hashOfText);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0.01, 2", "0.25, 50", "1, 200"})
  void loopsTakeAwayThatShareOfTheWalls(double share, int loops) {
    Maze perfect = Mazes.generator(21, 11).build().generate(5L);
    Maze looped = Mazes.generator(21, 11).loops(share).build().generate(5L);
    assertThat(passages(looped)).isEqualTo(passages(perfect) + loops);
    assertThat(looped.start()).isEqualTo(perfect.start());
    assertThat(looped.goals()).isEqualTo(perfect.goals());
  }

  @ParameterizedTest
  @EnumSource
  void progressRisesToOneAndDoesNotChangeTheMaze(MazeAlgorithm algorithm) {
    MazeGenerator generator = Mazes.generator(400, 300).algorithm(algorithm).loops(0.5).build();
    List<Double> shares = new ArrayList<>();
    assertThat(generator.generate(3L, shares::add)).isEqualTo(generator.generate(3L));
    assertThat(shares).hasSizeGreaterThan(2).isSorted().endsWith(1.0);
  }

  @Test
  void wilsonGivesAllFifteenTreesOfASmallGridAlike() {
    MazeGenerator generator = Mazes.generator(3, 2).algorithm(MazeAlgorithm.WILSON).build();
    Map<Maze, Integer> counts = new HashMap<>();
    for (long seed = 0; seed < 15_000; seed++) {
      Maze layout = generator.generate(seed).withStart(new Cell(0, 0)).withGoals(List.of());
      counts.merge(layout, 1, Integer::sum);
    }
    assertThat(counts.values()).hasSize(15).allMatch(count -> count > 880 && count < 1120);
  }

  @Test
  void kruskalHasTheDeadEndsOfARandomMinimumSpanningTree() {
    Maze maze = Mazes.generator(256, 256).algorithm(MazeAlgorithm.KRUSKAL).build().generate(1L);
    long deadEnds =
        Fixtures.cells(maze).stream()
            .filter(
                cell ->
                    Stream.of(Direction.values()).filter(way -> maze.isOpen(cell, way)).count()
                        == 1)
            .count();
    assertThat(deadEnds / 65_536.0).isBetween(0.30, 0.315);
  }

  @Test
  void ellerIsPerfectWhenItWorksByColumns() {
    Maze maze = Mazes.generator(1_000_001, 2).algorithm(MazeAlgorithm.ELLER).build().generate(1L);
    assertThat(passages(maze)).isEqualTo(2_000_001);
    Maze endToEnd = maze.withStart(new Cell(0, 0)).withGoals(List.of(new Cell(1, 1_000_000)));
    assertThat(endToEnd.shortestRoute()).isPresent();
  }

  @Test
  void impossibleSettingsAreRefusedWhereTheyAreGiven() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mazes.generator(0, 5))
        .withMessageContaining("0x5");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mazes.generator(10_001, 10_000))
        .withMessageContaining("100 million");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mazes.builder(65_536, 65_536))
        .withMessageContaining("100 million");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mazes.generator(5, 5).loops(Double.NaN))
        .withMessageContaining("NaN");
  }

  private static int passages(Maze maze) {
    int count = 0;
    for (Cell cell : Fixtures.cells(maze)) {
      count += maze.isOpen(cell, Direction.EAST) ? 1 : 0;
      count += maze.isOpen(cell, Direction.SOUTH) ? 1 : 0;
    }
    return count;
  }
}
