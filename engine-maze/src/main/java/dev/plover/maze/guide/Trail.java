package dev.plover.maze.guide;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.Route;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.solve.PackedRoute;

/** Where a walker has been, worked out by dead reckoning from the instructions that it followed. */
final class Trail {
  /** At two bits a step this is 64 MiB, however long a strategy goes round in circles. */
  private static final int MAX_STEPS = 250_000_000;

  private final TwoBitStack moves = new TwoBitStack();
  private final Cell start;
  private int row;
  private int column;
  private int facing;

  Trail(Cell start, Direction facing) {
    this.start = start;
    this.row = start.row();
    this.column = start.column();
    this.facing = Sides.of(facing);
  }

  void follow(Instruction instruction) {
    if (instruction.advance() != 0 && moves.size() < MAX_STEPS) {
      int side = instruction.advance() > 0 ? facing : Sides.opposite(facing);
      moves.push(side);
      row += Sides.rowStep(side);
      column += Sides.columnStep(side);
    }
    facing = Sides.turn(facing, instruction.quarterTurns());
  }

  /** Returns the steps so far, in constant time. */
  Route toRoute() {
    return new PackedRoute(start, new Cell(row, column), moves.size(), moves.view());
  }
}
