package dev.plover.rooms.draw;

import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Places rooms in columns by their distance from the start, so that a two-way link stays within a
 * column or joins neighbouring ones. Rooms that cannot be reached follow in further columns.
 */
final class Columns {
  private static final int ORDERING_SWEEPS = 4;

  private final List<List<Room>> columns = new ArrayList<>();
  private final boolean[] placed;
  private final int[] columnOf;
  private final double[] rowOf;

  Columns(RoomGraph graph) {
    int rooms = graph.rooms().size();
    placed = new boolean[rooms];
    columnOf = new int[rooms];
    rowOf = new double[rooms];
    spreadFrom(graph.startRoom());
    graph.rooms().forEach(this::spreadFrom);
    double[] pull = new double[rooms];
    for (int sweep = 0; sweep < ORDERING_SWEEPS; sweep++) {
      columns.forEach(column -> untangle(column, pull));
    }
  }

  List<List<Room>> all() {
    return columns;
  }

  int count() {
    return columns.size();
  }

  int tallest() {
    return columns.stream().mapToInt(List::size).max().orElse(0);
  }

  int column(Room room) {
    return columnOf[room.index()];
  }

  /** Returns how many rows below the middle of its column a room is; above is negative. */
  double row(Room room) {
    return rowOf[room.index()];
  }

  private void spreadFrom(Room origin) {
    List<Room> column = new ArrayList<>();
    claim(origin, column);
    while (!column.isEmpty()) {
      number(column);
      columns.add(column);
      List<Room> next = new ArrayList<>();
      column.forEach(room -> room.connections().forEach(target -> claim(target, next)));
      column = next;
    }
  }

  private void claim(Room room, List<Room> column) {
    if (!placed[room.index()]) {
      placed[room.index()] = true;
      columnOf[room.index()] = columns.size();
      column.add(room);
    }
  }

  /** Sorts a column by the average row of each room's neighbours: the barycentre heuristic. */
  private void untangle(List<Room> column, double[] pull) {
    for (Room room : column) {
      double sum = row(room);
      for (Room neighbour : room.connections()) {
        sum += row(neighbour);
      }
      pull[room.index()] = sum / (room.connections().size() + 1);
    }
    column.sort(Comparator.comparingDouble(room -> pull[room.index()]));
    number(column);
  }

  private void number(List<Room> column) {
    for (int i = 0; i < column.size(); i++) {
      rowOf[column.get(i).index()] = i - (column.size() - 1) / 2.0;
    }
  }
}
