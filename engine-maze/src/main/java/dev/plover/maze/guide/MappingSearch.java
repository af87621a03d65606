package dev.plover.maze.guide;

import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.Question;
import dev.plover.maze.grid.Sides;

/**
 * A depth-first search that knows where the walker is by dead reckoning, and so needs no names.
 *
 * <p>On the way out it asks about a wall only when the square behind is new, and goes through at
 * once if it can. The passages it knows therefore form a tree, in which the path that led here is
 * the shortest way back. A wall that it skipped can only stand between a square and an earlier one
 * of that path, so on the way home each is a possible short cut, and worth its question.
 */
final class MappingSearch extends PlanningSearch {
  private static final int NO_SIDE = -1;

  /** The turns to try, cheapest first. */
  private static final int[] QUARTER_TURNS = {0, -1, 1, 2};

  private final Chart chart = new Chart();

  /** The steps from the entrance to the walker. */
  private final TwoBitStack path = new TwoBitStack();

  private int facing = Sides.NORTH;
  private boolean askedForTapestry;
  private boolean found;

  /** The sides, all over the chart, that have a new square behind them and no answer yet. */
  private long leads;

  MappingSearch() {
    arrive();
  }

  @Override
  void plan() {
    int side = isHomeward() ? bestShortCut() : nearestLead();
    if (side != NO_SIDE) {
      face(side);
      askedForTapestry = false;
      say(Question.FACING_WALL);
    } else if (path.size() > 0) {
      face(Sides.opposite(path.pop()));
      step(Instruction.STEP_FORWARD);
    } else {
      face(Sides.NORTH);
    }
  }

  @Override
  public void answer(boolean yes) {
    if (askedForTapestry) {
      found = yes;
      if (found) {
        say(Instruction.PICK_UP);
      }
      return;
    }
    chart.markAsked(facing);
    int depth = chart.depthBeyond(facing);
    if (depth == Chart.UNVISITED) {
      leads--;
      if (!yes) {
        path.push(facing);
        step(Instruction.STEP_AND_WRITE_NAME);
        arrive();
      }
    } else if (!yes) {
      path.truncate(depth);
      step(Instruction.STEP_FORWARD);
    }
  }

  long mapSizeInBytes() {
    return chart.sizeInBytes();
  }

  private void arrive() {
    chart.visit(path.size());
    for (int side = 0; side < Sides.COUNT; side++) {
      if (!chart.wasAsked(side)) {
        // A neighbour's lead to this square is one no longer.
        leads += chart.depthBeyond(side) == Chart.UNVISITED ? 1 : -1;
      }
    }
    askedForTapestry = true;
    say(Question.FOUND_TAPESTRY);
  }

  private boolean isHomeward() {
    return found || leads == 0;
  }

  private int nearestLead() {
    for (int quarterTurns : QUARTER_TURNS) {
      int side = Sides.turn(facing, quarterTurns);
      if (chart.depthBeyond(side) == Chart.UNVISITED && !chart.wasAsked(side)) {
        return side;
      }
    }
    return NO_SIDE;
  }

  private int bestShortCut() {
    int best = NO_SIDE;
    int bestDepth = path.size() - 1;
    for (int side = 0; side < Sides.COUNT; side++) {
      int depth = chart.depthBeyond(side);
      if (depth != Chart.UNVISITED && depth < bestDepth && !chart.wasAsked(side)) {
        best = side;
        bestDepth = depth;
      }
    }
    return best;
  }

  private void face(int side) {
    if (side == Sides.turn(facing, -1)) {
      say(Instruction.TURN_LEFT);
    } else if (side == Sides.turn(facing, 1)) {
      say(Instruction.TURN_RIGHT);
    } else if (side != facing) {
      say(Instruction.TURN_AROUND);
    }
    facing = side;
  }

  private void step(Instruction how) {
    say(how);
    chart.move(facing);
  }
}
