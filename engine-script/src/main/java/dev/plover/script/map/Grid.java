package dev.plover.script.map;

import static java.util.Objects.requireNonNull;

import dev.plover.api.support.Interrupts;
import dev.plover.script.model.Block;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.Heading;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The cell of every room. Compass exits decide it, breadth first from the start; a room whose cell
 * is taken goes to a free one nearby. Rooms that only other links lead to form islands, each placed
 * whole as near to its link as it fits. Levels lie one below the other, the highest first. The time
 * is linear in the rooms and exits. Immutable.
 */
public final class Grid {
  private static final int NEARBY = 3;

  /** The smallest rectangle of cells around some rooms. Both ends count. */
  public record Bounds(int left, int top, int right, int bottom) {
    Bounds including(Bounds other) {
      return new Bounds(
          Math.min(left, other.left),
          Math.min(top, other.top),
          Math.max(right, other.right),
          Math.max(bottom, other.bottom));
    }

    Bounds lowered(int rows) {
      return new Bounds(left, top + rows, right, bottom + rows);
    }
  }

  private record Placement(int room, int level, int column, int row) {
    Placement moved(int across, int down) {
      return new Placement(room, level, column + across, row + down);
    }

    Placement beyond(Door door) {
      Heading heading = door.way().heading();
      return heading == null
          ? new Placement(door.target(), level, column, row)
          : new Placement(
              door.target(),
              level + heading.upward(),
              column + heading.eastward(),
              row + heading.southward());
    }
  }

  /** One level, in rows of its own that {@code shift} turns into the map's. */
  private static final class Floor {
    final Map<Long, Integer> occupants = new HashMap<>();
    Bounds bounds;
    int shift;

    Floor(Bounds first) {
      bounds = first;
    }
  }

  private final Game game;
  private final int[] columns;
  private final int[] rows;
  private final int[] levels;
  private final BitSet placed = new BitSet();
  private final TreeMap<Integer, Floor> floors = new TreeMap<>();
  private final BitSet connected;
  private final Bounds connectedBounds;
  private final Bounds bounds;

  // The islands that wait to be placed. Stairs go first, since they alone tell a room's level.
  private final Deque<Placement> stairs = new ArrayDeque<>();
  private final Deque<Placement> otherLinks = new ArrayDeque<>();
  private final Map<Integer, List<MoveLink>> movesFrom;

  public Grid(Game game) {
    this.game = game;
    columns = new int[game.rooms().size()];
    rows = new int[columns.length];
    levels = new int[columns.length];
    // The map of a basic script is fixed: there, an island lies to the east of all others.
    movesFrom =
        game.basic()
            ? Map.of()
            : MoveLink.all(game).stream().collect(Collectors.groupingBy(MoveLink::from));
    placeIsland(new Placement(game.startRoom(), 0, 0, 0));
    placeLinked();
    for (Block block : game.blocks()) {
      for (Statement.Change change : block.changes()) {
        if (change.verb() == Statement.Verb.MOVE) {
          placeUnlinked(change.target());
        }
      }
    }
    connected = (BitSet) placed.clone();
    connectedBounds = floor(0).bounds;
    for (int room = 0; room < columns.length; room++) {
      placeUnlinked(room);
    }
    bounds = stackFloors();
  }

  public int column(int room) {
    return columns[room];
  }

  public int row(int room) {
    return rows[room] + floor(levels[room]).shift;
  }

  public int level(int room) {
    return levels[room];
  }

  public boolean hasLevels() {
    return floors.size() > 1;
  }

  /** Returns the room in the cell that a compass exit points at, or -1. */
  public int neighbor(RoomRule room, Door door) {
    return occupant(placementOf(room.id()).beyond(door));
  }

  /** Returns whether an exit points at a neighboring cell, and leads to the room in it. */
  public boolean fits(RoomRule room, Door door) {
    return door.isPlanar() && neighbor(room, door) == door.target();
  }

  /** Returns whether exits or {@code move} statements lead to a room, locked or not. */
  public boolean isConnected(int room) {
    return connected.get(room);
  }

  public Bounds bounds(boolean connectedOnly) {
    return connectedOnly ? connectedBounds : bounds;
  }

  public Bounds boundsOfLevel(int level) {
    return floor(level).bounds.lowered(floor(level).shift);
  }

  /** Returns the bounds of one room or more. */
  public Bounds boundsOf(IntStream rooms) {
    return rooms
        .mapToObj(room -> new Bounds(column(room), row(room), column(room), row(room)))
        .reduce(Bounds::including)
        .orElseThrow();
  }

  /** Returns the levels, the highest first. */
  Set<Integer> levels() {
    return floors.descendingKeySet();
  }

  int roomAt(int level, int column, int row) {
    return occupant(new Placement(-1, level, column, row - floor(level).shift));
  }

  private Floor floor(int level) {
    return requireNonNull(floors.get(level));
  }

  private int occupant(Placement cell) {
    Floor floor = floors.get(cell.level());
    return floor == null ? -1 : floor.occupants.getOrDefault(key(cell), -1);
  }

  private Placement placementOf(int room) {
    return new Placement(room, levels[room], columns[room], rows[room]);
  }

  private void placeLinked() {
    while (!stairs.isEmpty() || !otherLinks.isEmpty()) {
      placeApart(stairs.isEmpty() ? otherLinks.remove() : stairs.remove(), NEARBY);
    }
  }

  private void placeUnlinked(int room) {
    placeApart(new Placement(room, 0, 0, 0), /* nearby= */ -1);
    placeLinked();
  }

  /** Places a room that no compass exit has led to, with all that its own lead to. */
  private void placeApart(Placement wanted, int nearby) {
    if (placed.get(wanted.room())) {
      return;
    }
    List<Placement> island = new ArrayList<>(List.of(wanted));
    Set<Integer> seen = new HashSet<>(List.of(wanted.room()));
    int leftmost = wanted.column();
    for (int i = 0; i < island.size(); i++) {
      Placement at = island.get(i);
      leftmost = Math.min(leftmost, at.column());
      for (Door door : game.room(at.room()).doors()) {
        Placement next = at.beyond(door);
        if (door.isPlanar() && placed.get(next.room())) {
          // The island hangs from the map by a one-way exit, which says where it goes.
          Placement anchor = placementOf(next.room());
          Placement onLevel =
              new Placement(wanted.room(), anchor.level(), wanted.column(), wanted.row());
          placeIsland(onLevel.moved(anchor.column() - next.column(), anchor.row() - next.row()));
          return;
        } else if (door.isPlanar() && seen.add(next.room())) {
          island.add(next);
        }
      }
    }
    Placement spot = freeSpotFor(island, nearby);
    placeIsland(
        spot != null ? spot : wanted.moved(floor(wanted.level()).bounds.right() + 1 - leftmost, 0));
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
      } else if (!lastResort && occupant(wanted) >= 0) {
        crowdedOut.add(wanted);
        continue;
      }
      Placement spot = lastResort ? freeSpotFor(List.of(wanted), NEARBY) : wanted;
      if (spot == null) {
        spot = wanted.moved(floor(wanted.level()).bounds.right() + 1 - wanted.column(), 0);
      }
      occupy(spot);
      for (Door door : game.room(spot.room()).doors()) {
        if (door.leadsSomewhere()) {
          Placement next = spot.beyond(door);
          (door.isPlanar() ? fitting : next.level() != spot.level() ? stairs : otherLinks)
              .add(next);
        }
      }
      for (MoveLink link : movesFrom.getOrDefault(spot.room(), List.of())) {
        otherLinks.add(new Placement(link.to(), spot.level(), spot.column(), spot.row()));
      }
    }
  }

  private void occupy(Placement spot) {
    Interrupts.check();
    columns[spot.room()] = spot.column();
    rows[spot.room()] = spot.row();
    levels[spot.room()] = spot.level();
    placed.set(spot.room());
    Bounds cell = new Bounds(spot.column(), spot.row(), spot.column(), spot.row());
    Floor floor = floors.computeIfAbsent(spot.level(), level -> new Floor(cell));
    floor.occupants.put(key(spot), spot.room());
    floor.bounds = floor.bounds.including(cell);
  }

  /** Returns the nearest place for an island's first room at which all its cells are free. */
  private @Nullable Placement freeSpotFor(List<Placement> island, int nearby) {
    for (int distance = 0; distance <= nearby; distance++) {
      for (int down = -distance; down <= distance; down++) {
        int across = distance - Math.abs(down);
        for (int east : new int[] {across, -across}) {
          if (isFree(island, east, down)) {
            return island.get(0).moved(east, down);
          }
        }
      }
    }
    return null;
  }

  private boolean isFree(List<Placement> island, int across, int down) {
    return island.stream().allMatch(cell -> occupant(cell.moved(across, down)) < 0);
  }

  /** Gives each level its own rows, and returns the bounds of them all. */
  private Bounds stackFloors() {
    Bounds all = floor(0).bounds;
    for (Floor floor : floors.tailMap(0, /* inclusive= */ false).values()) {
      floor.shift = all.top() - 1 - floor.bounds.bottom();
      all = all.including(floor.bounds.lowered(floor.shift));
    }
    for (Floor floor : floors.headMap(0, /* inclusive= */ false).descendingMap().values()) {
      floor.shift = all.bottom() + 1 - floor.bounds.top();
      all = all.including(floor.bounds.lowered(floor.shift));
    }
    return all;
  }

  /** Multiplying by an odd number keeps keys distinct, and spreads the hash codes of diagonals. */
  private static long key(Placement cell) {
    return ((long) cell.column() << Integer.SIZE | Integer.toUnsignedLong(cell.row()))
        * 0x9E3779B97F4A7C15L;
  }
}
