package dev.plover.samples.export;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.plover.api.maze.Cell;
import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomPlace;
import dev.plover.api.rooms.RoomType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rooms on a grid as tiles: three by three of floor in a shared wall, with a door for a link. */
final class RoomTiles {
  private static final int PITCH = 4;
  private static final int MIDDLE = PITCH / 2;

  private final RoomGraph graph;
  private final IntSummaryStatistics columns = new IntSummaryStatistics();
  private final IntSummaryStatistics rows = new IntSummaryStatistics();

  /** The index of each room, by its place's number in reading order. */
  private final Map<Long, Integer> occupants = new HashMap<>();

  RoomTiles(RoomGraph graph) {
    this.graph = graph;
    for (Room room : graph.rooms()) {
      columns.accept(room.place().orElseThrow().column());
      rows.accept(room.place().orElseThrow().row());
    }
    for (Room room : graph.rooms()) {
      Cell middle = middleOf(room);
      occupants.put(key(middle.row() / PITCH, middle.column() / PITCH), room.index());
    }
  }

  TileMap toMap() {
    return new TileMap(
        width(),
        (rows.getMax() - rows.getMin() + 1) * PITCH + 1,
        this::tileAt,
        Iterables.concat(Lists.transform(graph.rooms(), this::markersOf)));
  }

  private int width() {
    return (columns.getMax() - columns.getMin() + 1) * PITCH + 1;
  }

  private TileMap.@Nullable Tile tileAt(Cell tile) {
    // These are one room inside its walls, and the rooms on either side in a wall.
    Room before = roomAt(tile.row() - 1, tile.column() - 1);
    Room after = roomAt(tile.row(), tile.column());
    boolean midRow = tile.row() % PITCH == MIDDLE;
    boolean midColumn = tile.column() % PITCH == MIDDLE;
    if (tile.row() % PITCH != 0 && tile.column() % PITCH != 0) {
      return after == null ? null : midRow && midColumn ? middleTile(after) : TileMap.Tile.FLOOR;
    } else if ((midRow || midColumn)
        && before != null
        && after != null
        && (links(before, after) || links(after, before))) {
      return TileMap.Tile.FLOOR;
    }
    boolean touchesRoom =
        before != null
            || after != null
            || roomAt(tile.row() - 1, tile.column()) != null
            || roomAt(tile.row(), tile.column() - 1) != null;
    return touchesRoom ? TileMap.Tile.WALL : null;
  }

  private static TileMap.Tile middleTile(Room room) {
    return switch (room.type()) {
      case START_ROOM -> TileMap.Tile.START;
      case MID_ROOM -> TileMap.Tile.FLOOR;
      case END_ROOM -> TileMap.Tile.GOAL;
    };
  }

  private List<TileMap.Marker> markersOf(Room room) {
    Cell middle = middleOf(room);
    List<TileMap.Marker> markers = new ArrayList<>();
    markers.add(
        new TileMap.Marker(
            "room", room.name(), new Cell(middle.row() - 1, middle.column() - 1), PITCH - 1));
    if (room.type() != RoomType.MID_ROOM) {
      markers.add(new TileMap.Marker(RoomsLevel.typeOf(room), RoomsLevel.typeOf(room), middle, 1));
    }
    for (Room target : room.connections()) {
      if (!links(target, room)) {
        Cell beyond = middleOf(target);
        Cell door =
            new Cell((middle.row() + beyond.row()) / 2, (middle.column() + beyond.column()) / 2);
        markers.add(new TileMap.Marker("one-way", target.name(), door, 1));
      }
    }
    return markers;
  }

  private static boolean links(Room from, Room to) {
    return from.connections().contains(to);
  }

  private Cell middleOf(Room room) {
    RoomPlace place = room.place().orElseThrow();
    return new Cell(
        (place.row() - rows.getMin()) * PITCH + MIDDLE,
        (place.column() - columns.getMin()) * PITCH + MIDDLE);
  }

  /** Returns the room whose floor, or north or west wall, a tile is part of. */
  private @Nullable Room roomAt(int tileRow, int tileColumn) {
    Integer index =
        tileRow < 0 || tileColumn < 0
            ? null
            : occupants.get(key(tileRow / PITCH, tileColumn / PITCH));
    return index == null ? null : graph.rooms().get(index);
  }

  private long key(int row, int column) {
    return (long) row * width() + column;
  }
}
