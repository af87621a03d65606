package dev.plover.script.model;

import dev.plover.api.script.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A room, with its exits in menu order and the items that it starts with. */
public record RoomRule(
    int id,
    String name,
    String description,
    List<Door> doors,
    List<Integer> items,
    Position position) {

  public @Nullable Door door(Direction direction) {
    for (int i = 0; i < doors.size(); i++) {
      if (doors.get(i).direction() == direction) {
        return doors.get(i);
      }
    }
    return null;
  }
}
