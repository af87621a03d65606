package dev.plover.maze.solve;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Route;
import dev.plover.api.support.ListView;
import dev.plover.maze.grid.Sides;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A route held in a byte a move. */
final class PackedRoute implements Route {
  private final Cell start;
  private final Cell end;
  private final byte[] sides;

  PackedRoute(Cell start, Cell end, byte[] sides) {
    this.start = start;
    this.end = end;
    this.sides = sides;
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
    return new ListView<>(sides.length, move -> Sides.direction(sides[move]));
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
      return returned <= sides.length;
    }

    @Override
    public Cell next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      if (returned > 0) {
        cell = cell.neighbor(Sides.direction(sides[returned - 1]));
      }
      returned++;
      return cell;
    }
  }
}
