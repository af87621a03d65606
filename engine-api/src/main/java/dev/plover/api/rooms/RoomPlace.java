package dev.plover.api.rooms;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * Where a room lies on a grid. Columns count eastward and rows southward.
 *
 * @param column from -1,000,000 to 1,000,000; in a generated graph the least is 0
 * @param row the same
 * @since 0.2.0
 */
public record RoomPlace(int column, int row) {
  private static final int LIMIT = 1_000_000;

  /**
   * Checks the range.
   *
   * @throws IllegalArgumentException if the column or the row is outside it
   */
  public RoomPlace {
    checkArgument(
        column >= -LIMIT && column <= LIMIT && row >= -LIMIT && row <= LIMIT,
        "a column or row is from -1,000,000 to 1,000,000, but got %s and %s",
        column,
        row);
  }

  /** Returns whether another place shares a side with this one. */
  public boolean adjoins(RoomPlace other) {
    return Math.abs(column - other.column) + Math.abs(row - other.row) == 1;
  }
}
