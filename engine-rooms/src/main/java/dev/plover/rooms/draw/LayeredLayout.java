package dev.plover.rooms.draw;

import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.support.Interrupts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A layered graph layout in the manner of Sugiyama, in O(links + rooms log rooms) time. It places
 * rooms in columns by their distance from the start, so that a two-way link stays within a column
 * or joins neighboring ones. Rooms that cannot be reached follow in further columns.
 */
final class LayeredLayout implements RoomLayout {
  private static final int ORDERING_SWEEPS = 4;

  private final List<List<Room>> columns = new ArrayList<>();
  private final boolean[] placed;
  private final int[] columnOf;
  private final double[] rowOf;

  LayeredLayout(RoomGraph graph) {
    int rooms = graph.rooms().size();
    placed = new boolean[rooms];
    columnOf = new int[rooms];
    rowOf = new double[rooms];
    addLayersFrom(graph.startRoom());
    graph.rooms().forEach(this::addLayersFrom);
    double[] barycenters = new double[rooms];
    for (int sweep = 0; sweep < ORDERING_SWEEPS; sweep++) {
      columns.forEach(column -> reduceCrossings(column, barycenters));
    }
  }

  List<List<Room>> all() {
    return columns;
  }

  @Override
  public int count() {
    return columns.size();
  }

  @Override
  public int tallest() {
    return columns.stream().mapToInt(List::size).max().orElse(0);
  }

  @Override
  public int column(Room room) {
    return columnOf[room.index()];
  }

  @Override
  public double row(Room room) {
    return rowOf[room.index()];
  }

  private void addLayersFrom(Room origin) {
    List<Room> column = new ArrayList<>();
    claim(origin, column);
    while (!column.isEmpty()) {
      assignRows(column);
      columns.add(column);
      List<Room> next = new ArrayList<>();
      column.forEach(room -> room.connections().forEach(target -> claim(target, next)));
      column = next;
    }
  }

  private void claim(Room room, List<Room> column) {
    Interrupts.check();
    if (!placed[room.index()]) {
      placed[room.index()] = true;
      columnOf[room.index()] = columns.size();
      column.add(room);
    }
  }

  /** Sorts a column by the average row of each room's neighbors: the barycenter heuristic. */
  private void reduceCrossings(List<Room> column, double[] barycenters) {
    for (Room room : column) {
      Interrupts.check();
      double sum = row(room);
      for (Room neighbor : room.connections()) {
        sum += row(neighbor);
      }
      barycenters[room.index()] = sum / (room.connections().size() + 1);
    }
    column.sort(Comparator.comparingDouble(room -> barycenters[room.index()]));
    assignRows(column);
  }

  private void assignRows(List<Room> column) {
    for (int i = 0; i < column.size(); i++) {
      rowOf[column.get(i).index()] = i - (column.size() - 1) / 2.0;
    }
  }
}
