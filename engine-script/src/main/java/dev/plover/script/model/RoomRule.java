package dev.plover.script.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room.
 *
 * @param dark when the player can see neither the room nor what lies in it
 * @param darkText the author's description for then
 * @param doors in menu order, which is that of their ways
 * @param items what it starts with
 * @param visit the block that runs whenever the player comes in
 * @param turn the block that runs after each step that starts and ends here
 */
public record RoomRule(
    int id,
    String name,
    Appearance appearance,
    Behavior behavior,
    Condition dark,
    @Nullable Text darkText,
    List<Door> doors,
    List<Integer> items,
    int visit,
    int turn,
    Position position) {

  /** Returns the exit that takes a way, by binary search. */
  public @Nullable Door door(int way) {
    int low = 0;
    int high = doors.size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      Door door = doors.get(middle);
      if (door.way().id() == way) {
        return door;
      } else if (door.way().id() < way) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return null;
  }
}
