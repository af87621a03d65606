package dev.plover.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.plover.api.Snapshot;
import dev.plover.api.maze.Briefing;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Distances;
import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeAlgorithm;
import dev.plover.api.maze.MazeGuide;
import dev.plover.api.maze.MazeWalker;
import dev.plover.api.maze.Question;
import dev.plover.api.maze.WalkReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Flood fill, the wall follower, budgets and trails. */
class BriefedWalkTest {
  private static final List<GuideStrategy> STRATEGIES =
      List.of(Mazes.mapping(), Mazes.wallFollower(), Mazes.floodFill());
  private static final Maze SAMPLE =
      Mazes.generator(9, 7).loops(0.1).farthestEnds(true).build().generate(3);

  private static MazeGuide guide(GuideStrategy strategy, Maze maze, MazeWalker walker) {
    return Mazes.guide(strategy, Briefing.of(maze, walker));
  }

  @Test
  void everyWalkEndsAtHomeAndItsTrailIsWhereTheWalkerWent() {
    for (int seed = 0; seed < 400; seed++) {
      Maze maze = Fixtures.scattered(seed, seed % 2 == 0);
      Direction facing = Direction.NORTH.turn(seed / 2);
      for (GuideStrategy strategy : STRATEGIES) {
        MazeWalker walker = Mazes.walker(maze, facing);
        MazeGuide guide = guide(strategy, maze, walker);
        List<Cell> visited = new ArrayList<>(List.of(walker.position()));
        for (int prompts = 0; prompts < 10_000 && guide.step(walker); prompts++) {
          if (!walker.position().equals(Iterables.getLast(visited))) {
            visited.add(walker.position());
          }
        }
        WalkReport report = guide.report();
        assertThat(report.finished()).as("%s, seed %s", strategy, seed).isTrue();
        assertThat(walker.position()).isEqualTo(maze.start().orElseThrow());
        assertThat(walker.facing()).isEqualTo(facing);
        assertThat(ImmutableList.copyOf(report.trail().cells())).isEqualTo(visited);
        assertThat(maze.goals().contains(visited.get((int) report.stepsOut())))
            .isEqualTo(report.found());
        if (!strategy.equals(Mazes.wallFollower())) {
          assertThat(report.found()).isEqualTo(maze.shortestRoute().isPresent());
        }
      }
    }
  }

  @Test
  void floodFillOnlyEverStepsAlongAShortestWayPastTheWallsItHasMet() {
    for (int seed = 0; seed < 30; seed++) {
      Maze maze = Mazes.generator(7, 6).loops(0.1).build().generate(seed);
      maze = maze.withGoals(List.of(new Cell(0, 0), new Cell(0, 1), maze.goals().get(0)));
      MazeWalker walker = Mazes.walker(maze);
      MazeGuide guide = guide(Mazes.floodFill(), maze, walker);
      Maze.Builder met = Mazes.builder(7, 6);
      maze.goals().forEach(met::goal);
      while (!guide.report().found()) {
        if (guide.prompt().orElseThrow() == Question.FACING_WALL
            && walker.answer(Question.FACING_WALL)) {
          met.wall(walker.position(), walker.facing());
        }
        Cell from = walker.position();
        guide.step(walker);
        if (!walker.position().equals(from)) {
          int before = met.start(from).build().shortestRoute().orElseThrow().steps();
          assertThat(met.start(walker.position()).build().shortestRoute().orElseThrow().steps())
              .isEqualTo(before - 1);
        }
      }
    }
  }

  @Test
  void floodFillFacesTheShortestWayThatNeedsTheLeastTurning() {
    for (int seed = 0; seed < 24; seed++) {
      MazeAlgorithm algorithm = seed % 2 == 0 ? MazeAlgorithm.BACKTRACKER : MazeAlgorithm.KRUSKAL;
      Maze maze = Mazes.generator(11, 9).algorithm(algorithm).loops(0.05).build().generate(seed);
      MazeWalker walker = Mazes.walker(maze);
      MazeGuide guide = guide(Mazes.floodFill(), maze, walker);
      Maze.Builder met = Mazes.builder(11, 9);
      Direction faced = walker.facing();
      while (!guide.report().found()) {
        if (guide.prompt().orElseThrow() == Question.FACING_WALL) {
          Distances flooded = met.build().distancesFrom(maze.goals().get(0));
          assertThat(walker.facing()).isEqualTo(downhill(met.build(), flooded, walker, faced));
          faced = walker.facing();
          if (walker.answer(Question.FACING_WALL)) {
            met.wall(walker.position(), walker.facing());
          }
        }
        Cell from = walker.position();
        guide.step(walker);
        faced = walker.position().equals(from) ? faced : walker.facing();
      }
    }
  }

  private static Direction downhill(Maze map, Distances steps, MazeWalker walker, Direction faced) {
    Cell here = walker.position();
    return Stream.of(0, -1, 1, 2)
        .map(faced::turn)
        .filter(way -> map.isOpen(here, way))
        .filter(way -> steps.to(here.neighbor(way)).getAsInt() < steps.to(here).getAsInt())
        .findFirst()
        .orElseThrow();
  }

  @Test
  void theWallFollowerSolvesAPerfectMazeAndComesStraightBack() {
    for (int seed = 0; seed < 100; seed++) {
      Maze maze = Mazes.generator(8, 6).algorithm(MazeAlgorithm.KRUSKAL).build().generate(seed);
      WalkReport report = Mazes.guide(Mazes.wallFollower()).lead(Mazes.walker(maze));
      assertThat(report.found()).isTrue();
      assertThat(report.stepsBack()).isEqualTo(maze.shortestRoute().orElseThrow().steps());
    }
  }

  @Test
  void anIslandDefeatsTheWallFollowerButNotFloodFill() {
    Maze maze = Fixtures.read(".....\n.....\n..E..\n.....\nS....");
    MazeWalker walker = Mazes.walker(maze);
    WalkReport round = guide(Mazes.wallFollower(), maze, walker).lead(walker);
    assertThat(round.found()).isFalse();
    assertThat(round.finished()).isTrue();
    WalkReport flood = guide(Mazes.floodFill(), maze, walker).lead(walker);
    assertThat(List.of(flood.stepsOut(), flood.stepsBack())).containsExactly(4L, 4L);
  }

  @Test
  void aSpentBudgetIsAResultAndTheWalkCanGoOn() {
    MazeWalker walker = Mazes.walker(SAMPLE);
    MazeGuide guide = guide(Mazes.floodFill(), SAMPLE, walker);
    WalkReport whole = guide.fork().lead(walker.fork());
    WalkReport part = guide.lead(walker, 25);
    List<Direction> moves = List.copyOf(part.trail().moves());
    assertThat(part.finished()).isFalse();
    assertThat(part.trail().end()).isEqualTo(walker.position());
    assertThat(guide.lead(walker)).isEqualTo(whole);
    assertThat(part.trail().moves()).isEqualTo(moves);
  }

  @Test
  void floodFillNeedsABriefingWithinItsLimit() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mazes.guide(Mazes.floodFill()))
        .withMessageContaining("must be told");
    Briefing huge = Briefing.of(2000, 2000, new Cell(0, 0), Direction.EAST, List.of());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mazes.guide(Mazes.floodFill(), huge))
        .withMessageContaining("limit");
  }

  @Test
  void floodFillGoesOnFromAGoalThatIsEmpty() {
    Maze maze = Fixtures.read("S...E");
    Briefing wrong =
        Briefing.of(5, 1, new Cell(0, 0), Direction.EAST, List.of(new Cell(0, 2), new Cell(0, 4)));
    assertThat(Mazes.guide(Mazes.floodFill(), wrong).lead(Mazes.walker(maze)).stepsOut())
        .isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"flood-fill", "wall-follower"})
  void aStoredSaveGoesOnAsTheWalkDid(String name) throws IOException {
    GuideStrategy strategy = name.equals("flood-fill") ? Mazes.floodFill() : Mazes.wallFollower();
    MazeWalker walker = Mazes.walker(SAMPLE);
    MazeGuide guide = guide(strategy, SAMPLE, walker);
    guide.lead(walker, 120);
    Path file = Path.of("src/test/resources/formats/guide-" + name + "-v2.sav");
    byte[] stored = Files.readAllBytes(file);
    assertThat(guide.snapshot().toBytes()).isEqualTo(stored);
    assertThat(Mazes.resume(Snapshot.fromBytes(name, stored)).lead(walker.fork()))
        .isEqualTo(guide.lead(walker));
  }
}
