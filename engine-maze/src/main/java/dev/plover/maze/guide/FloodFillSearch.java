package dev.plover.maze.guide;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.maze.Briefing;
import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.Question;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.BitSet;

/**
 * The micromouse's flood fill. It takes every wall that it has not asked about as absent, numbers
 * the cells by their distance from the goals, and walks downhill. Of the ways down it takes the one
 * that needs the least turning. It comes home in the same way. {@link TargetDistances} keeps the
 * numbers right without flooding the whole maze at each new wall.
 */
final class FloodFillSearch extends PlanningSearch {
  /** A walk through this many cells takes seconds, and its time grows faster than they do. */
  private static final int MAX_CELLS = 1 << 20;

  private static final int NO_SIDE = -1;

  /** The turns to try, cheapest first. */
  private static final int[] QUARTER_TURNS = {0, -1, 1, 2};

  private final Size size;
  private final int start;
  private final int firstFacing;

  /** The walls found so far. A cell's note is the set of its sides that are known to be open. */
  private final MutableLayout map;

  private final BitSet targets = new BitSet();
  private final TargetDistances distances;

  private int cell;
  private int facing;
  private boolean askedForTapestry;
  private boolean homeward;

  FloodFillSearch(Briefing briefing) {
    checkArgument(
        (long) briefing.width() * briefing.height() <= MAX_CELLS,
        "a maze of %sx%s is over flood fill's limit of 1,048,576 cells",
        briefing.width(),
        briefing.height());
    size = new Size(briefing.width(), briefing.height());
    map = MutableLayout.room(size);
    distances = new TargetDistances(map);
    start = size.index(briefing.start());
    firstFacing = Sides.of(briefing.facing());
    cell = start;
    facing = firstFacing;
    briefing.goals().forEach(goal -> targets.set(size.index(goal)));
    distances.flood(targets);
  }

  @Override
  void plan() {
    if (targets.get(cell)) {
      if (homeward) {
        face(firstFacing);
      } else {
        askedForTapestry = true;
        say(Question.FOUND_TAPESTRY);
      }
      return;
    }
    int side = sideDownhill();
    if (side == NO_SIDE) {
      // No goal can be reached. Home always can, by the way that the walker came.
      goHome();
      plan();
    } else if ((map.note(cell) & Sides.bit(side)) != 0) {
      face(side);
      step(Instruction.STEP_FORWARD);
    } else {
      face(side);
      askedForTapestry = false;
      say(Question.FACING_WALL);
    }
  }

  @Override
  public void answer(boolean yes) {
    if (askedForTapestry && yes) {
      say(Instruction.PICK_UP);
      goHome();
    } else if (askedForTapestry) {
      targets.clear(cell);
      distances.flood(targets);
    } else if (yes) {
      map.close(cell, facing);
      distances.blockedAt(cell);
    } else {
      map.setNote(cell, map.note(cell) | Sides.bit(facing));
      step(Instruction.STEP_AND_WRITE_NAME);
      map.setNote(cell, map.note(cell) | Sides.bit(Sides.opposite(facing)));
    }
  }

  private void goHome() {
    homeward = true;
    targets.clear();
    targets.set(start);
    distances.flood(targets);
  }

  private int sideDownhill() {
    int distance = distances.of(cell);
    if (distance != TargetDistances.UNREACHABLE) {
      for (int quarterTurns : QUARTER_TURNS) {
        int side = Sides.turn(facing, quarterTurns);
        if (map.isOpen(cell, side) && distances.isWithin(size.neighbor(cell, side), distance - 1)) {
          return side;
        }
      }
    }
    return NO_SIDE;
  }

  private void face(int side) {
    sayTurn(facing, side);
    facing = side;
  }

  private void step(Instruction how) {
    say(how);
    cell = size.neighbor(cell, facing);
  }
}
