package dev.plover.maze.guide;

import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.Question;
import dev.plover.maze.grid.Sides;

/**
 * A depth-first search that tracks the walker by dead reckoning, and so needs no names on the
 * ground. It takes O(1) time for each prompt, and O(n) prompts for n squares.
 *
 * <p>On the way out it asks about a wall only if the square behind it is unvisited, and steps
 * through at once if it can. The known passages therefore form a tree, and the current path is the
 * shortest known way back. A wall that it did not ask about is a possible back edge to an earlier
 * square of that path, so on the way home it asks about each one that would be a shortcut.
 */
final class MappingSearch extends PlanningSearch {
  private static final int NO_SIDE = -1;

  /** The turns to try, cheapest first. */
  private static final int[] QUARTER_TURNS = {0, -1, 1, 2};

  private final ExploredMap map = new ExploredMap();

  /** The steps from the entrance to the walker. */
  private final TwoBitStack path = new TwoBitStack();

  private int facing = Sides.NORTH;
  private boolean askedForTapestry;
  private boolean found;

  /** How many sides have an unvisited square behind them and have not been asked about. */
  private long frontierSize;

  MappingSearch() {
    arrive();
  }

  @Override
  void plan() {
    int side = isHomeward() ? bestShortcut() : nearestFrontierSide();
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
    map.markAsked(facing);
    int depth = map.depthBeyond(facing);
    if (depth == ExploredMap.UNVISITED) {
      frontierSize--;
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
    return map.sizeInBytes();
  }

  private void arrive() {
    map.visit(path.size());
    for (int side = 0; side < Sides.COUNT; side++) {
      if (!map.wasAsked(side)) {
        // A visited neighbor's side toward this square leaves the frontier.
        frontierSize += map.depthBeyond(side) == ExploredMap.UNVISITED ? 1 : -1;
      }
    }
    askedForTapestry = true;
    say(Question.FOUND_TAPESTRY);
  }

  private boolean isHomeward() {
    return found || frontierSize == 0;
  }

  private int nearestFrontierSide() {
    for (int quarterTurns : QUARTER_TURNS) {
      int side = Sides.turn(facing, quarterTurns);
      if (map.depthBeyond(side) == ExploredMap.UNVISITED && !map.wasAsked(side)) {
        return side;
      }
    }
    return NO_SIDE;
  }

  private int bestShortcut() {
    int best = NO_SIDE;
    int bestDepth = path.size() - 1;
    for (int side = 0; side < Sides.COUNT; side++) {
      int depth = map.depthBeyond(side);
      if (depth != ExploredMap.UNVISITED && depth < bestDepth && !map.wasAsked(side)) {
        best = side;
        bestDepth = depth;
      }
    }
    return best;
  }

  private void face(int side) {
    sayTurn(facing, side);
    facing = side;
  }

  private void step(Instruction how) {
    say(how);
    map.move(facing);
  }
}
