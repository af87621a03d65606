package dev.plover.maze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeOracle;
import dev.plover.api.maze.MazeWalker;
import dev.plover.api.maze.Question;
import dev.plover.api.maze.WalkReport;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StrategiesTest {
  @Test
  void textbookSaysWhatTheRecursiveAlgorithmSays() {
    for (long seed = 0; seed < 500; seed++) {
      Maze maze = Fixtures.scattered(seed, seed % 2 == 0);
      Recorder actual = new Recorder(Mazes.walker(maze));
      if (!actual.walker.answer(Question.FACING_WALL)) {
        Recorder expected = new Recorder(Mazes.walker(maze));
        assertThat(Mazes.guide().lead(actual).found()).isEqualTo(traverse(expected));
        assertThat(actual.prompts).isEqualTo(expected.prompts);
        assertThat(actual.walker.position()).isEqualTo(maze.start().orElseThrow());
        assertThat(actual.walker.facing()).isEqualTo(Mazes.walker(maze).facing());
      }
    }
  }

  private static boolean traverse(MazeOracle ann) {
    ann.follow(Instruction.STEP_AND_WRITE_NAME);
    if (ann.answer(Question.FOUND_TAPESTRY)) {
      ann.follow(Instruction.PICK_UP_AND_STEP_BACK);
      return true;
    }
    boolean found = false;
    ann.follow(Instruction.TURN_LEFT);
    for (int i = 0; i < 3; i++) {
      if (!found && !ann.answer(Question.FACING_WALL) && !ann.answer(Question.NAME_AHEAD)) {
        found = traverse(ann);
      }
      ann.follow(Instruction.TURN_RIGHT);
    }
    ann.follow(Instruction.STEP_AND_TURN_AROUND);
    return found;
  }

  @Test
  void onlyMappingFindsATapestryBehindTheWalker() {
    Maze corridor = Fixtures.read("#E S  #");
    assertThat(Mazes.guide().lead(Mazes.walker(corridor, Direction.EAST)).found()).isFalse();
    assertThat(Mazes.guide(Mazes.mapping()).lead(Mazes.walker(corridor, Direction.EAST)).found())
        .isTrue();
  }

  @Test
  void mappingFindsATapestryAtTheEntranceWithOneQuestion() {
    Maze maze = Mazes.generator(1, 1).build().generate(0L);
    WalkReport walk = Mazes.guide(Mazes.mapping()).lead(Mazes.walker(maze));
    assertThat(walk.found()).isTrue();
    assertThat(walk.questions()).isOne();
  }

  @Test
  void mappingFindsWhatCanBeReachedAndWastesNothing() {
    for (long seed = 0; seed < 1_000; seed++) {
      Maze maze = Fixtures.scattered(seed, seed % 2 == 0);
      Direction facing = Direction.NORTH.turn((int) (seed / 2));
      Inspector inspector = new Inspector(Mazes.walker(maze, facing));
      WalkReport walk = Mazes.guide(Mazes.mapping()).lead(inspector);

      assertThat(walk.found())
          .isEqualTo(maze.shortestRoute().isPresent())
          .isEqualTo(inspector.walker.hasTapestry());
      assertThat(inspector.walker.position()).isEqualTo(inspector.entrance);
      assertThat(inspector.walker.facing()).isEqualTo(facing);
      if (!walk.found()) {
        assertThat(inspector.searched)
            .isEqualTo(Fixtures.distances(inspector.entrance, maze::isOpen).keySet());
      }
    }
  }

  @Test
  void mappingCutsAcrossAnOpenRoomOnTheWayHome() {
    Maze room = Mazes.builder(21, 21).start(new Cell(20, 0)).goal(new Cell(10, 10)).build();
    WalkReport walk = Mazes.guide(Mazes.mapping()).lead(Mazes.walker(room));
    long spiralIn = 21 * 21 - 1;
    assertThat(walk.steps()).isEqualTo(spiralIn + 20);
  }

  @Test
  void aPathOfAQuarterOfAMillionSquaresNeedsNoDeepStack() {
    Maze room = Mazes.builder(500, 500).start(new Cell(499, 0)).build();
    assertThat(Mazes.guide().lead(Mazes.walker(room)).steps()).isEqualTo(2 * 500 * 500);
    assertThat(Mazes.guide(Mazes.mapping()).lead(Mazes.walker(room)).steps())
        .isGreaterThan(500 * 500);
  }

  private static final class Recorder implements MazeOracle {
    final MazeWalker walker;
    final List<Object> prompts = new ArrayList<>();

    Recorder(MazeWalker walker) {
      this.walker = walker;
    }

    @Override
    public boolean answer(Question question) {
      prompts.add(question);
      return walker.answer(question);
    }

    @Override
    public void follow(Instruction instruction) {
      prompts.add(instruction);
      walker.follow(instruction);
    }
  }

  /** Keeps its own record of what the answers imply, and holds the guide to it at every prompt. */
  private static final class Inspector implements MazeOracle {
    final MazeWalker walker;
    final Cell entrance;
    final Set<Cell> searched = new HashSet<>();
    private final Set<Set<Cell>> askedWalls = new HashSet<>();
    private final Set<Set<Cell>> passages = new HashSet<>();
    private boolean justTurned;

    Inspector(MazeWalker walker) {
      this.walker = walker;
      this.entrance = walker.position();
    }

    @Override
    public boolean answer(Question question) {
      justTurned = false;
      boolean yes = walker.answer(question);
      assertThat(question).isNotEqualTo(Question.NAME_AHEAD);
      if (question == Question.FOUND_TAPESTRY) {
        assertThat(searched.add(walker.position())).as("a square is asked about once").isTrue();
      } else {
        Set<Cell> wall = between(walker.position(), walker.facing());
        assertThat(askedWalls.add(wall)).as("a wall is asked about once").isTrue();
        if (!yes) {
          passages.add(wall);
        }
      }
      return yes;
    }

    @Override
    public void follow(Instruction instruction) {
      boolean turns = instruction.quarterTurns() != 0;
      assertThat(turns && justTurned).as("two turns in a row").isFalse();
      justTurned = turns;
      Cell from = walker.position();
      if (instruction.advance() != 0) {
        assertThat(passages)
            .as("a step is known to be safe")
            .contains(between(from, walker.facing()));
      }
      walker.follow(instruction);
      if (walker.hasTapestry() && instruction.advance() != 0) {
        var known =
            Fixtures.distances(entrance, (cell, way) -> passages.contains(between(cell, way)));
        assertThat(known.get(walker.position())).isEqualTo(known.get(from) - 1);
      }
    }

    private static Set<Cell> between(Cell cell, Direction way) {
      return Set.of(cell, cell.neighbor(way));
    }
  }
}
