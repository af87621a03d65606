package dev.plover.rooms.draw;

import dev.plover.api.rooms.Room;

/** Where a picture puts each room, in columns and rows. */
interface RoomLayout {
  /** Returns the number of columns. */
  int count();

  /** Returns the number of rows in the tallest column. */
  int tallest();

  int column(Room room);

  /** Returns how many rows below the middle of the picture a room is; above is negative. */
  double row(Room room);
}
