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

  /**
   * Returns a room with solid squares in it. The result is that of {@link #fill}, but it is worked
   * out for 64 squares at a time and with no branch that depends on the maze, so it is much faster.
   */
  public static MutableLayout ofSquares(Size size, long[] solidWords) {
    MutableLayout layout = closed(size);
    layout.solid.or(BitSet.valueOf(solidWords));
    int width = size.width();
    for (int row = 0; row < size.height(); row++) {
      Interrupts.check();
      long eastBefore = 0;
      for (int column = 0; column < width; column += Long.SIZE) {
        int first = size.index(row, column);
        long floor = floorFrom(solidWords, first);
        long north = row > 0 ? floor & floorFrom(solidWords, first - width) : 0;
        long south = row < size.height() - 1 ? floor & floorFrom(solidWords, first + width) : 0;
        long east = floor & floorFrom(solidWords, first + 1);
        long west = east << 1 | eastBefore >>> (Long.SIZE - 1);
        eastBefore = east;
        int end = first + Math.min(Long.SIZE, width - column);
        for (int cell = first; cell < end; cell++) {
          layout.cells[cell] =
              (byte)
                  ((north & 1) << Sides.NORTH
                      | (east & 1) << Sides.EAST
                      | (south & 1) << Sides.SOUTH
                      | (west & 1) << Sides.WEST);
          north >>>= 1;
          east >>>= 1;
          south >>>= 1;
          west >>>= 1;
        }
      }
      layout.cells[size.index(row, width - 1)] &= (byte) ~Sides.bit(Sides.EAST);
    }
    return layout;
  }

  /** Returns a bit for each of the 64 squares from one on, which is set for floor. */
  private static long floorFrom(long[] solidWords, int cell) {
    int word = cell / Long.SIZE;
    int offset = cell % Long.SIZE;
    long low = word < solidWords.length ? solidWords[word] >>> offset : 0;
    long high = offset > 0 && word + 1 < solidWords.length ? solidWords[word + 1] << -offset : 0;
    return ~(low | high);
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
    int whole = cells.length / 2;
    for (int first = 0; first < whole; first += OPENINGS_PER_REPORT) {
      Interrupts.check();
      int end = Math.min(whole, first + OPENINGS_PER_REPORT);
      for (int pair = first; pair < end; pair++) {
        pairs[pair] = (byte) (packedExits(2 * pair) | packedExits(2 * pair + 1));
      }
    }
    if (whole < pairs.length) {
      pairs[whole] = (byte) packedExits(2 * whole);
    }
    return new Layout(size, pairs, solid.get(0, cells.length), thinWalls);
  }

  private int packedExits(int cell) {
    return exits(cell) << Layout.shift(cell);
  }
}
