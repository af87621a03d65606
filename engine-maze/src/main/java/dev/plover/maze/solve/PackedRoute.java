package dev.plover.maze.solve;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Route;
import dev.plover.api.support.ListView;
import dev.plover.maze.grid.Sides;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A route that is a view of moves packed in an array, which must never change. */
public final class PackedRoute implements Route {
  private final Cell start;
  private final Cell end;
  private final int length;
  private final IntUnaryOperator sideOfMove;

  public PackedRoute(Cell start, Cell end, int length, IntUnaryOperator sideOfMove) {
    this.start = start;
    this.end = end;
    this.length = length;
    this.sideOfMove = sideOfMove;
  }

  @Override
  public Cell start() {
    return start;
  }

  @Override
  public Cell end() {
    return end;
  }

  @Override
  public List<Direction> moves() {
    return new ListView<>(length, move -> Sides.direction(sideOfMove.applyAsInt(move)));
  }

  @Override
  public Iterable<Cell> cells() {
    return CellIterator::new;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Route that
        && start.equals(that.start())
        && moves().equals(that.moves());
  }

  @Override
  public int hashCode() {
    return 31 * start.hashCode() + end.hashCode();
  }

  @Override
  public String toString() {
    return steps() + " steps from " + start + " to " + end;
  }

  private final class CellIterator implements Iterator<Cell> {
    private Cell cell = start;
    private int returned;

    @Override
    public boolean hasNext() {
      return returned <= length;
    }

    @Override
    public Cell next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      if (returned > 0) {
        cell = cell.neighbor(Sides.direction(sideOfMove.applyAsInt(returned - 1)));
      }
      returned++;
      return cell;
    }
  }
}
