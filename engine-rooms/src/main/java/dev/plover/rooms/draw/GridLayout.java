package dev.plover.rooms.draw;

import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomPlace;
import java.util.IntSummaryStatistics;

/** Puts rooms at their own places. */
final class GridLayout implements RoomLayout {
  private final IntSummaryStatistics columns = new IntSummaryStatistics();
  private final IntSummaryStatistics rows = new IntSummaryStatistics();

  GridLayout(RoomGraph graph) {
    for (Room room : graph.rooms()) {
      RoomPlace place = room.place().orElseThrow();
      columns.accept(place.column());
      rows.accept(place.row());
    }
  }

  @Override
  public int count() {
    return columns.getMax() - columns.getMin() + 1;
  }

  @Override
  public int tallest() {
    return rows.getMax() - rows.getMin() + 1;
  }

  @Override
  public int column(Room room) {
    return room.place().orElseThrow().column() - columns.getMin();
  }

  @Override
  public double row(Room room) {
    return room.place().orElseThrow().row() - (rows.getMin() + rows.getMax()) / 2.0;
  }
}
