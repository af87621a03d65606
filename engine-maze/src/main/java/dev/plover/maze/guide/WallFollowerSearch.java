package dev.plover.maze.guide;

import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.Question;
import dev.plover.maze.grid.Sides;
import org.jspecify.annotations.Nullable;

/**
 * The left-hand rule, in O(n) prompts for n squares. It tracks the walker by dead reckoning, and
 * gives up when it faces the first wall that it touched again: from there it could only go round.
 *
 * <p>The way home is the way out, less every dead end that was walked into and out of.
 */
final class WallFollowerSearch extends PlanningSearch {
  private record Wall(int row, int column, int side) {}

  private final TwoBitStack path = new TwoBitStack();
  private int row;
  private int column;
  private int facing = Sides.NORTH;
  private @Nullable Wall firstWall;

  /** The sides of the entrance that have been tried for a wall to put a hand on. */
  private int sidesTried;

  private boolean askedForTapestry;
  private boolean homeward;

  WallFollowerSearch() {
    askForTapestry();
  }

  @Override
  void plan() {
    // On the way out, each answer plans as far as the next question.
    if (path.size() > 0) {
      face(Sides.opposite(path.pop()));
      say(Instruction.STEP_FORWARD);
    } else {
      face(Sides.NORTH);
    }
  }

  @Override
  public void answer(boolean yes) {
    if (askedForTapestry) {
      homeward = yes;
      if (yes) {
        say(Instruction.PICK_UP);
      } else {
        // In the open, with no wall yet under its hand, the walker goes straight on to find one.
        tryTurn(firstWall == null && sidesTried == Sides.COUNT ? 0 : -1);
      }
    } else if (yes) {
      meetWall(new Wall(row, column, facing));
    } else if (firstWall == null && sidesTried < Sides.COUNT - 1) {
      sidesTried++;
      tryTurn(-1);
    } else {
      sidesTried = Sides.COUNT;
      step();
    }
  }

  private void meetWall(Wall wall) {
    homeward = wall.equals(firstWall);
    if (firstWall == null) {
      firstWall = wall;
    }
    if (!homeward) {
      tryTurn(1);
    }
  }

  private void step() {
    if (path.size() > 0 && path.peek() == Sides.opposite(facing)) {
      path.pop();
    } else {
      path.push(facing);
    }
    row += Sides.rowStep(facing);
    column += Sides.columnStep(facing);
    say(Instruction.STEP_AND_WRITE_NAME);
    askForTapestry();
  }

  private void askForTapestry() {
    askedForTapestry = true;
    say(Question.FOUND_TAPESTRY);
  }

  private void tryTurn(int quarterTurns) {
    face(Sides.turn(facing, quarterTurns));
    askedForTapestry = false;
    say(Question.FACING_WALL);
  }

  private void face(int side) {
    sayTurn(facing, side);
    facing = side;
  }
}
