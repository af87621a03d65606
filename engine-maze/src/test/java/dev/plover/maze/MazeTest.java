package dev.plover.maze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.plover.api.InvalidInputException;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeAlgorithm;
import dev.plover.api.maze.MazeFormat;
import dev.plover.api.maze.Route;
import dev.plover.api.support.SeededRandom;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

class MazeTest {
  private static final Maze HOOK =
      Mazes.builder(3, 2)
          .wall(new Cell(0, 0), Direction.EAST)
          .solid(new Cell(0, 2))
          .start(new Cell(0, 0))
          .goal(new Cell(0, 1))
          .build();

  @Test
  void theRouteIsWalkableAndAsShortAsAPlainSearchFinds() {
    for (long seed = 0; seed < 1_000; seed++) {
      Maze maze = Fixtures.scattered(seed, seed % 2 == 0);
      Map<Cell, Integer> distances = Fixtures.distances(maze.start().orElseThrow(), maze::isOpen);
      Optional<Route> route = maze.shortestRoute();
      assertThat(route.map(Route::steps))
          .isEqualTo(
              maze.goals().stream()
                  .map(distances::get)
                  .filter(Objects::nonNull)
                  .min(Integer::compare));
      route.ifPresent(found -> assertLeadsToAGoal(maze, found));
    }
  }

  @Test
  void keepsAnySetOfGoalsInReadingOrder() {
    Maze room = Mazes.builder(50, 20).build();
    SeededRandom random = new SeededRandom(1);
    for (int odds : new int[] {1, 2, 30, 400}) {
      List<Cell> all = IntStream.range(0, 1_000).mapToObj(i -> new Cell(i / 50, i % 50)).toList();
      List<Cell> chosen = all.stream().filter(cell -> random.nextInt(odds) == 0).toList();

      List<Cell> goals = room.withGoals(new HashSet<>(chosen)).goals();

      assertThat(goals).isEqualTo(chosen);
      assertThat(all.stream().filter(goals::contains)).isEqualTo(chosen);
    }
  }

  @Test
  void writesNoGridThatCouldNotBeReadBack() {
    Maze maze = Mazes.builder(5_000, 5_000).wall(new Cell(0, 0), Direction.EAST).build();
    for (MazeFormat format : List.of(MazeFormat.GRID, MazeFormat.MOVING_AI)) {
      List<String> written = new ArrayList<>();

      assertThatExceptionOfType(InvalidInputException.class)
          .isThrownBy(() -> maze.write(format, written::add))
          .withMessageContaining("10001x10001, which is over the limit");
      assertThat(written).isEmpty();
    }
  }

  private static void assertLeadsToAGoal(Maze maze, Route route) {
    Cell cell = maze.start().orElseThrow();
    List<Cell> walked = new ArrayList<>(List.of(cell));
    for (Direction move : route.moves()) {
      assertThat(maze.isOpen(cell, move)).isTrue();
      cell = cell.neighbor(move);
      walked.add(cell);
    }
    assertThat(route.cells()).containsExactlyElementsOf(walked);
    assertThat(route.end()).isEqualTo(cell).isIn(maze.goals());
  }

  @Test
  void aStartOnAGoalTakesNoSteps() {
    Route route = HOOK.withStart(new Cell(0, 1)).shortestRoute().orElseThrow();
    assertThat(route.cells()).containsExactly(new Cell(0, 1));
  }

  @Test
  void aBuiltMazeDoesNotChangeWithItsBuilder() {
    Maze.Builder builder = Mazes.builder(2, 1);
    Maze before = builder.build();
    Maze after = builder.solid(new Cell(0, 1)).build();
    assertThat(before.isSolid(new Cell(0, 1))).isFalse();
    assertThat(after.isOpen(new Cell(0, 0), Direction.EAST)).isFalse();
  }

  @Test
  void misuseNamesTheValue() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HOOK.withStart(new Cell(2, 0)))
        .withMessage("the cell 2,0 is outside the maze, whose rows are 0 to 1 and columns 0 to 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HOOK.withGoals(List.of(new Cell(0, 2))))
        .withMessage("the goal 0,2 is solid");
    assertThatIllegalStateException().isThrownBy(Mazes.builder(2, 2).build()::shortestRoute);
    Route straight = Fixtures.read("SE").shortestRoute().orElseThrow();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HOOK.toSvg(straight))
        .withMessage("the route goes EAST into a wall at 0,0");
  }

  @Test
  void drawsTheRouteInText() {
    assertThat(HOOK.toText(HOOK.shortestRoute().orElseThrow()))
        .isEqualTo(
            """
            +---+---+---+
            | S | G |   |
            +   +   +---+
            | *   *     |
            +---+---+---+
            """);
  }

  @Test
  void drawsWallsSolidsAndTheRouteInSvg() {
    assertThat(HOOK.toSvg(HOOK.shortestRoute().orElseThrow()))
        .contains("d=\"M0 0h3v2H0zM1 0v1\"", "d=\"M2 0h1v1H2z\"", "d=\"M0 0V1H1V0\"");
  }

  @Test
  void aLargeSvgIsWellFormedAndCutIntoShortPaths() throws Exception {
    Maze maze = Mazes.generator(200, 200).build().generate(1L);
    byte[] svg = maze.toSvg(maze.shortestRoute().orElseThrow()).getBytes(UTF_8);
    Document document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg));
    assertThat(document.getElementsByTagName("path").getLength()).isGreaterThan(5);
  }

  @Test
  void aMazeTooLargeForOneStringCanStillBeWritten() {
    Maze maze =
        Mazes.generator(10_000_001, 1).algorithm(MazeAlgorithm.SIDEWINDER).build().generate(1L);
    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(maze::toSvg)
        .withMessageContainingAll("10000001x1 maze", "10 million");
    List<Integer> lengths = new ArrayList<>();
    maze.write(MazeFormat.GRID, piece -> lengths.add(piece.length()));
    assertThat(lengths).allMatch(length -> length < 100_000);
    assertThat(lengths.stream().mapToLong(n -> n).sum()).isEqualTo(3 * (2L * maze.width() + 2));
  }
}
