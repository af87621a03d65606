package dev.plover.script.map;

import dev.plover.api.script.Direction;
import dev.plover.script.model.Block;
import dev.plover.script.model.Compass;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Statement;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The cell of every room. Exits decide it, breadth first from the start; a room whose cell is taken
 * goes to a free one nearby. Immutable.
 */
public final class Grid {
  private static final int NEARBY = 3;

  /** The smallest rectangle of cells around some rooms. Both ends count. */
  record Bounds(int left, int top, int right, int bottom) {
    Bounds including(int column, int row) {
      return new Bounds(
          Math.min(left, column),
          Math.min(top, row),
          Math.max(right, column),
          Math.max(bottom, row));
    }
  }

  private record Placement(int room, int column, int row) {}

  private final Game game;
  private final int[] columns;
  private final int[] rows;
  private final BitSet placed = new BitSet();
  private final Map<Long, Integer> occupants = new HashMap<>();
  private final BitSet connected;
  private final Bounds connectedBounds;
  private Bounds bounds = new Bounds(0, 0, 0, 0);

  public Grid(Game game) {
    this.game = game;
    columns = new int[game.rooms().size()];
    rows = new int[columns.length];
    placeIsland(new Placement(game.startRoom(), 0, 0));
    for (Block block : game.blocks()) {
      for (Statement.Change change : block.changes()) {
        if (change.verb() == Statement.Verb.MOVE) {
          placeApart(change.target());
        }
      }
    }
    connected = (BitSet) placed.clone();
    connectedBounds = bounds;
    for (int room = 0; room < columns.length; room++) {
      placeApart(room);
    }
  }

  public int column(int room) {
    return columns[room];
  }

  public int row(int room) {
    return rows[room];
  }

  /** Returns the room in the next cell in a direction, or -1. */
  public int neighbor(int room, Direction direction) {
    return roomAt(
        columns[room] + Compass.eastward(direction), rows[room] + Compass.southward(direction));
  }

  /** Returns whether an exit leads to the cell that it points at. */
  public boolean fits(RoomRule room, Door door) {
    return neighbor(room.id(), door.direction()) == door.target();
  }

  int roomAt(int column, int row) {
    return occupants.getOrDefault(key(column, row), -1);
  }

  /** Returns whether exits or {@code move} statements lead to a room, locked or not. */
  boolean isConnected(int room) {
    return connected.get(room);
  }

  Bounds bounds(boolean connectedOnly) {
    return connectedOnly ? connectedBounds : bounds;
  }

  /** Places a room that no exit has led to, with all that its own exits lead to. */
  private void placeApart(int room) {
    if (placed.get(room)) {
      return;
    }
    // The rooms beyond it may hang from the map by a one-way exit, which then says where they go.
    Deque<Placement> queue = new ArrayDeque<>(List.of(new Placement(room, 0, 0)));
    Set<Integer> seen = new HashSet<>(List.of(room));
    int leftmost = 0;
    while (!queue.isEmpty()) {
      Placement at = queue.remove();
      leftmost = Math.min(leftmost, at.column());
      for (Door door : game.room(at.room()).doors()) {
        Placement next = beyond(door, at.column(), at.row());
        if (placed.get(next.room())) {
          placeIsland(
              new Placement(
                  room, columns[next.room()] - next.column(), rows[next.room()] - next.row()));
          return;
        } else if (seen.add(next.room())) {
          queue.add(next);
        }
      }
    }
    placeIsland(new Placement(room, bounds.right() + 1 - leftmost, 0));
  }

  /** Places rooms that fit before any that do not, so that one conflict does not cause others. */
  private void placeIsland(Placement first) {
    Deque<Placement> fitting = new ArrayDeque<>();
    Deque<Placement> crowdedOut = new ArrayDeque<>(List.of(first));
    while (!fitting.isEmpty() || !crowdedOut.isEmpty()) {
      boolean lastResort = fitting.isEmpty();
      Placement wanted = lastResort ? crowdedOut.remove() : fitting.remove();
      if (placed.get(wanted.room())) {
        continue;
      } else if (!lastResort && roomAt(wanted.column(), wanted.row()) >= 0) {
        crowdedOut.add(wanted);
        continue;
      }
      Placement spot = freeSpotFor(wanted);
      columns[spot.room()] = spot.column();
      rows[spot.room()] = spot.row();
      placed.set(spot.room());
      occupants.put(key(spot.column(), spot.row()), spot.room());
      bounds = bounds.including(spot.column(), spot.row());
      for (Door door : game.room(spot.room()).doors()) {
        fitting.add(beyond(door, spot.column(), spot.row()));
      }
    }
  }

  private Placement freeSpotFor(Placement wanted) {
    for (int distance = 0; distance <= NEARBY; distance++) {
      for (int down = -distance; down <= distance; down++) {
        int across = distance - Math.abs(down);
        for (int column : new int[] {wanted.column() + across, wanted.column() - across}) {
          if (roomAt(column, wanted.row() + down) < 0) {
            return new Placement(wanted.room(), column, wanted.row() + down);
          }
        }
      }
    }
    return new Placement(wanted.room(), bounds.right() + 1, wanted.row());
  }

  private static Placement beyond(Door door, int column, int row) {
    return new Placement(
        door.target(),
        column + Compass.eastward(door.direction()),
        row + Compass.southward(door.direction()));
  }

  /** Multiplying by an odd number keeps keys distinct, and spreads the hash codes of diagonals. */
  private static long key(int column, int row) {
    return ((long) column << Integer.SIZE | Integer.toUnsignedLong(row)) * 0x9E3779B97F4A7C15L;
  }
}
