package dev.plover.samples.maze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.Prompt;
import dev.plover.samples.FakeTerminal;
import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Homework files, and the comparison of strategies. */
class TeachingCommandsTest {
  private static final Path FAULTS = Path.of("src/test/resources/mazes");
  private static final String PREFIX = TeachingCommandsTest.class.getName() + "$";

  @TempDir Path here;

  /** Turns on the spot for ever. */
  static final class Dizzy extends Repeating {
    Dizzy() {
      super(() -> Instruction.TURN_LEFT);
    }
  }

  /** Walks into the first wall. */
  static final class Reckless extends Repeating {
    Reckless() {
      super(() -> Instruction.STEP_FORWARD);
    }
  }

  static final class Buggy extends Repeating {
    Buggy() {
      super(() -> new ArrayList<Prompt>().get(0));
    }
  }

  abstract static class Repeating implements GuideStrategy, GuideStrategy.Search {
    private final Supplier<Prompt> prompts;

    Repeating(Supplier<Prompt> prompts) {
      this.prompts = prompts;
    }

    @Override
    public String name() {
      return "repeating";
    }

    @Override
    public Search begin() {
      return this;
    }

    @Override
    public Optional<Prompt> next() {
      return Optional.of(prompts.get());
    }

    @Override
    public void answer(boolean yes) {}
  }

  @BeforeEach
  void writeMazes() throws IOException {
    Files.writeString(here.resolve("hook.txt"), "#####\n#S#E#\n#   #\n#####\n");
    Files.writeString(here.resolve("island.txt"), ".....\n.....\n..E..\n.....\nS....\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          star-walls.txt                        | steps: none | '*' is taken as a solid
          star-walls.txt --wall *               | steps: none |
          spaced.txt                            | steps: none | taken as separators
          zero-one.txt --start 1,1 --goal 7,9   | steps: 26   | taken as a solid
          header.txt --start 1,1 --goal 3,1     | steps: 6    | taken as a header
          gaps.txt                              | steps: 3    | is taken: 3,0
          gaps.txt --ends gaps                  | steps: 13   |
          no-goal.txt                           | steps: none | the centre is taken: 1,1
          no-goal.txt --start 2,0 --goal 0,2    | steps: 4    |
          """)
  void homeworkIsReadRightly(String arguments, String steps, String warning) {
    Run run = Run.of(FAULTS, ("maze solve " + arguments.replaceAll(" +", " ")).split(" "));
    assertThat(run.out()).startsWith(steps + "\n");
    if (warning == null) {
      assertThat(run.err()).isEmpty();
    } else {
      assertThat(run.err()).contains(warning);
    }
  }

  @Test
  void compareTabulatesEachWalkAndEachStrategy() {
    assertThat(maze("compare hook.txt island.txt --strategy wall,flood-fill").out())
        .isEqualTo(
            """
        maze        shortest  strategy       result     questions  steps_out  steps_back  turns  failure
        hook.txt           4  wall-follower  found             11          4           4     12
        hook.txt           4  flood-fill     found              8          4           4     12
        island.txt         4  wall-follower  not-found         54         32           0     44
        island.txt         4  flood-fill     found              9          4           4      4

        strategy       found  not_found  out_of_budget  failed  mean_questions  mean_steps_out  mean_steps_back
        wall-follower      1          1              0       0              11               4                4
        flood-fill         2          0              0       0               9               4                4
        """);
  }

  @Test
  void aMazeWithoutAGoalCountsAgainstNoStrategy() throws IOException {
    Files.writeString(here.resolve("aimless.txt"), "####\n#S #\n####\n");
    Run run = maze("compare aimless.txt hook.txt --strategy mapping");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("aimless.txt marks no goal");
    assertThat(run.out()).contains("hook.txt").doesNotContain("aimless");
  }

  @Test
  void whatAStrategyDoesWrongIsItsResult() {
    Run run =
        maze(
            "compare absent.txt hook.txt --strategy "
                + PREFIX
                + "Dizzy,"
                + PREFIX
                + "Reckless,"
                + PREFIX
                + "Buggy --budget 50 --csv");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out().lines().skip(1))
        .satisfiesExactly(
            row -> assertThat(row).endsWith("Dizzy,out-of-budget,0,0,0,50,"),
            row -> assertThat(row).contains("Reckless,failed,0,1,0,0,", "a wall is in the way"),
            row ->
                assertThat(row)
                    .contains("Buggy,failed", "IndexOutOfBounds", "TeachingCommandsTest.java:"));
    assertThat(maze("walk hook.txt --strategy " + PREFIX + "Dizzy").status()).isEqualTo(5);
    assertThat(maze("walk hook.txt --strategy " + PREFIX + "Reckless").status()).isEqualTo(4);
  }

  @Test
  void aStrategyIsLoadedFromTheUsersClassPathAndWatched() throws Exception {
    Path source =
        Files.writeString(
            here.resolve("Map.java"),
            """
            import dev.plover.api.maze.*;
            public class Map implements GuideStrategy {
              public String name() { return "mine"; }
              public Search begin() { throw new IllegalStateException(); }
              public Search begin(Briefing told) { return dev.plover.maze.Mazes.floodFill().begin(told); }
            }
            """);
    assertThat(
            ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(
                    System.out,
                    System.err,
                    "-proc:none",
                    "-cp",
                    System.getProperty("java.class.path"),
                    source.toString()))
        .isZero();
    try (FakeTerminal terminal = new FakeTerminal(here, 80, 24)) {
      terminal.start(
          "maze walk hook.txt --strategy Map --class-path . --watch --speed 999".split(" "));
      assertThat(terminal.status()).isZero();
      assertThat(terminal.output())
          .contains("██")
          .endsWith(maze("walk hook.txt --strategy flood-fill").out());
    }
    assertThat(maze("walk hook.txt --strategy Mine").err()).contains("flood-fill", "--class-path");
    assertThat(maze("walk hook.txt --strategy java.lang.String").err())
        .contains("does not implement");
  }

  @Test
  void theTrailGivesTheWayOutApartFromTheWayBack() {
    assertThat(maze("walk hook.txt --strategy mapping --trail").out().replace('\n', ' '))
        .endsWith("steps: 8 out: 4 1,1 2,1 2,2 2,3 1,3 back: 4 2,3 2,2 2,1 1,1 ");
  }

  @Test
  void generatePutsTheEndsApart() {
    maze("generate --size 5x4 --loops 1 --farthest -o room.txt");
    assertThat(maze("solve room.txt").out()).startsWith("steps: 7\n");
    Run refused = maze("generate --size 5x4 --loops 1 --min-distance 8");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("over 7 apart");
  }

  private Run maze(String command) {
    return Run.of(here, ("maze " + command).split(" "));
  }
}
