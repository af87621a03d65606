package dev.plover.maze.grid;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Walls and solid cells: four bits a cell, and one more if any is solid. Immutable. */
public final class Layout {
  private final Size size;
  private final byte[] exitPairs;
  private final BitSet solid;
  private final boolean thinWalls;

  Layout(Size size, byte[] exitPairs, BitSet solid, boolean thinWalls) {
    this.size = size;
    this.exitPairs = exitPairs;
    this.solid = solid;
    this.thinWalls = thinWalls;
  }

  /** Returns where in its byte a cell's exits are. */
  static int shift(int cell) {
    return (cell & 1) * Sides.COUNT;
  }

  public Size size() {
    return size;
  }

  /** Returns the set of a cell's open sides. None of them leads outside or into a solid cell. */
  public int exits(int cell) {
    return (exitPairs[cell >> 1] >> shift(cell)) & Sides.ALL;
  }

  public boolean isOpen(int cell, int side) {
    return (exits(cell) & Sides.bit(side)) != 0;
  }

  public boolean isSolid(int cell) {
    return solid.get(cell);
  }

  public int solidCount() {
    return solid.cardinality();
  }

  public boolean hasThinWalls() {
    return thinWalls;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Layout that
        && size.equals(that.size)
        && thinWalls == that.thinWalls
        && Arrays.equals(exitPairs, that.exitPairs)
        && solid.equals(that.solid);
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, Arrays.hashCode(exitPairs), solid);
  }
}
