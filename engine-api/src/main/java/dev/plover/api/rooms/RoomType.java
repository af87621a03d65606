package dev.plover.api.rooms;

/** The part that a room plays in the game. The constants are spelled as in room files. */
public enum RoomType {
  /** Where the player begins. */
  START_ROOM,
  /** A room on the way. */
  MID_ROOM,
  /** Entering it wins the game. */
  END_ROOM
}
