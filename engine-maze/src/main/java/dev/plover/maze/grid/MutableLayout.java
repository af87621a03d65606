package dev.plover.maze.grid;

import dev.plover.api.support.Interrupts;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * A layout while it is being made. Each cell takes a byte: four bits for its open sides, and four
 * for a note that an algorithm may keep there instead of in an array of its own.
 */
public final class MutableLayout {
  private static final int NOTE_SHIFT = 4;
  private static final int OPENINGS_PER_REPORT = 1 << 16;

  private final Size size;
  private final byte[] cells;
  private final BitSet solid = new BitSet(0);
  private final IntConsumer progress;
  private int opened;

  private MutableLayout(Size size, IntConsumer progress) {
    this.progress = progress;
    this.size = size;
    this.cells = new byte[size.cells()];
  }

  /** Returns a layout in which every cell is walled in. */
  public static MutableLayout closed(Size size) {
    return closed(size, opened -> {});
  }

  /** Returns a closed layout that now and then reports how many walls have been taken away. */
  public static MutableLayout closed(Size size, IntConsumer progress) {
    return new MutableLayout(size, progress);
  }

  /** Returns a layout of one empty room. */
  public static MutableLayout room(Size size) {
    MutableLayout layout = closed(size);
    for (int row = 0; row < size.height(); row++) {
      Interrupts.check();
      for (int column = 0; column < size.width(); column++) {
        layout.cells[size.index(row, column)] = (byte) size.innerSides(row, column);
      }
    }
    return layout;
  }

  public Size size() {
    return size;
  }

  /** Returns the set of a cell's open sides. */
  public int exits(int cell) {
    return cells[cell] & Sides.ALL;
  }

  public boolean isOpen(int cell, int side) {
    return (cells[cell] & Sides.bit(side)) != 0;
  }

  /** Takes away an inner wall, and returns the cell behind it. */
  public int open(int cell, int side) {
    int neighbor = size.neighbor(cell, side);
    cells[cell] |= (byte) Sides.bit(side);
    cells[neighbor] |= (byte) Sides.bit(Sides.opposite(side));
    if (++opened % OPENINGS_PER_REPORT == 0) {
      progress.accept(opened);
    }
    return neighbor;
  }

  /** Puts up a wall, unless there is one. */
  public void close(int cell, int side) {
    if (isOpen(cell, side)) {
      cells[cell] &= (byte) ~Sides.bit(side);
      cells[size.neighbor(cell, side)] &= (byte) ~Sides.bit(Sides.opposite(side));
    }
  }

  /** Makes a cell solid. */
  public void fill(int cell) {
    solid.set(cell);
    for (int side = 0; side < Sides.COUNT; side++) {
      close(cell, side);
    }
  }

  /** Returns a cell's note, from 0 to 15, which is 0 at first. */
  public int note(int cell) {
    return (cells[cell] & 0xFF) >>> NOTE_SHIFT;
  }

  public void setNote(int cell, int note) {
    cells[cell] = (byte) (exits(cell) | note << NOTE_SHIFT);
  }

  /** Returns the layout as it is now, without the notes. */
  public Layout toLayout(boolean thinWalls) {
    byte[] pairs = new byte[(cells.length + 1) / 2];
    for (int first = 0; first < cells.length; first += OPENINGS_PER_REPORT) {
      Interrupts.check();
      for (int cell = first; cell < Math.min(cells.length, first + OPENINGS_PER_REPORT); cell++) {
        pairs[cell >> 1] |= (byte) (exits(cell) << Layout.shift(cell));
      }
    }
    return new Layout(size, pairs, solid.get(0, cells.length), thinWalls);
  }
}
