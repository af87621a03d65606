package dev.plover.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.Route;
import dev.plover.api.maze.WalkReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real contest and benchmark mazes, read in place. */
class PublicMazesTest {
  @ParameterizedTest
  @CsvSource({
    "alljapan-001-1980.txt, 29, 802, 179",
    "minimaze.txt, , 121, 24",
    "ieee2016.map, 67, 797, 178",
    "example1.num, 84, 1067, 230",
    "grid-maze2.txt, 30, 498, 106",
    "random-32-32-10.map, 16, 3005, 641"
  })
  void givesTheKnownFigures(String file, Integer shortest, int questions, int squares)
      throws IOException {
    Maze maze = read(file);
    if (maze.start().isEmpty()) {
      maze = maze.withStart(new Cell(6, 11)).withGoals(List.of(new Cell(18, 7)));
    }
    assertThat(maze.warnings())
        .extracting(Diagnostic::code)
        .isEqualTo(
            file.matches("minimaze.*|ieee.*")
                ? List.of("assumed-start", "assumed-goal")
                : List.of());
    assertThat(maze.shortestRoute().map(Route::steps).orElse(null)).isEqualTo(shortest);
    WalkReport walk = Mazes.guide().lead(Mazes.walker(maze));
    assertThat(walk.found()).isEqualTo(shortest != null);
    assertThat(walk.questions()).isEqualTo(questions);
    assertThat(walk.steps()).isEqualTo(2L * squares);
  }

  @Test
  void mappingAsksAtMostSeventyPercentAsMuch() throws IOException {
    long textbook = 0;
    long mapping = 0;
    for (String file : List.of("alljapan-001-1980.txt", "ieee2016.map", "example1.num")) {
      Maze maze = read(file);
      textbook += Mazes.guide().lead(Mazes.walker(maze)).questions();
      mapping += Mazes.guide(Mazes.mapping()).lead(Mazes.walker(maze)).questions();
    }
    assertThat(mapping).isLessThanOrEqualTo(textbook * 70 / 100);
  }

  private static Maze read(String name) throws IOException {
    Path file = Path.of(System.getProperty("plover.publicData", ""), "maze", name);
    assumeTrue(Files.exists(file), "the public mazes are not here");
    return Mazes.read(Source.decode(name, Files.readAllBytes(file)));
  }
}
