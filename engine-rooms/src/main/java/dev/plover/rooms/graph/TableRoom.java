package dev.plover.rooms.graph;

import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomPlace;
import dev.plover.api.rooms.RoomType;
import dev.plover.api.support.ListView;
import java.util.List;
import java.util.Optional;

/** A handle on one row of a table, so that a graph holds no object for each room. */
record TableRoom(RoomTable table, int index) implements Room {
  /** Returns a view of the given rooms. The array must never change. */
  static List<Room> listOf(RoomTable table, int[] rooms) {
    return new ListView<>(rooms.length, i -> new TableRoom(table, rooms[i]));
  }

  @Override
  public String name() {
    return table.name(index);
  }

  @Override
  public RoomType type() {
    return table.type(index);
  }

  @Override
  public List<Room> connections() {
    return new ListView<>(
        table.linkCount(index), link -> new TableRoom(table, table.target(index, link)));
  }

  @Override
  public Optional<RoomPlace> place() {
    return table.place(index);
  }

  /** Leaves out the table's identity, so that a hash set of rooms has one order in every run. */
  @Override
  public int hashCode() {
    return index;
  }

  @Override
  public String toString() {
    return name();
  }
}
