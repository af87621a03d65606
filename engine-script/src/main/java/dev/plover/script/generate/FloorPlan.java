package dev.plover.script.generate;

import dev.plover.api.script.Direction;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SeededRandom;
import dev.plover.script.model.Game;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Rooms on a grid, grown as a tree and cut into zones by locked doors.
 *
 * <p>Rooms are numbered as they are grown, and zones by their first rooms, so the way to a zone
 * passes through lower zones only. With the key to each zone in the one before, every zone can be
 * opened, and the last only after all the others.
 */
final class FloorPlan implements ZonedMap {
  private static final List<Direction> SIDES = List.of(Direction.values());
  private static final int LOOP_ODDS = 8;
  private static final int BRANCH_ODDS = 4;

  private record Cell(int column, int row) {
    Cell next(Direction side) {
      return new Cell(column + Compass.eastward(side), row + Compass.southward(side));
    }
  }

  private final SeededRandom random;
  private final List<Cell> cells = new ArrayList<>();
  private final Map<Cell, Integer> occupants = new HashMap<>();
  private final List<Map<Direction, Integer>> exits = new ArrayList<>();
  private final int[] parents;
  private final int[] zones;
  private final List<List<Integer>> zoneRooms = new ArrayList<>();

  FloorPlan(int rooms, int locks, SeededRandom random) {
    this.random = random;
    parents = new int[rooms];
    zones = new int[rooms];
    grow(rooms);
    divide(locks);
    addLoops();
  }

  @Override
  public int rooms() {
    return cells.size();
  }

  @Override
  public int zones() {
    return zoneRooms.size();
  }

  @Override
  public int zoneOf(int room) {
    return zones[room];
  }

  @Override
  public List<Way> waysOut(int room) {
    return exits.get(room).entrySet().stream()
        .map(exit -> new Way(Compass.word(exit.getKey()), exit.getValue()))
        .toList();
  }

  @Override
  public Label label(int room, Namer namer) {
    Namer.Name name = room == 0 ? new Namer.Name(Game.START_ROOM, "A gatehouse") : namer.next();
    return new Label(name.id(), Optional.empty(), name.phrase());
  }

  @Override
  public List<Integer> hidingPlaces(int zone) {
    return zoneRooms.get(zone);
  }

  @Override
  public int prizeRoom() {
    List<Integer> lastZone = zoneRooms.get(zones() - 1);
    return lastZone.get(lastZone.size() - 1);
  }

  /** The growing-tree algorithm, within a square that keeps the map compact. */
  private void grow(int rooms) {
    int radius = (int) Math.ceil(Math.sqrt(rooms) * 0.6);
    List<Integer> open = new ArrayList<>(List.of(add(new Cell(0, 0))));
    while (cells.size() < rooms) {
      Interrupts.check();
      int index = random.nextInt(BRANCH_ODDS) == 0 ? random.nextInt(open.size()) : open.size() - 1;
      int room = open.get(index);
      List<Direction> free = new ArrayList<>();
      for (Direction side : SIDES) {
        Cell cell = cells.get(room).next(side);
        if (!occupants.containsKey(cell)
            && Math.max(Math.abs(cell.column()), Math.abs(cell.row())) <= radius) {
          free.add(side);
        }
      }
      if (free.isEmpty()) {
        Collections.swap(open, index, open.size() - 1);
        open.remove(open.size() - 1);
      } else {
        Direction side = free.get(random.nextInt(free.size()));
        int child = add(cells.get(room).next(side));
        parents[child] = room;
        join(room, side, child);
        open.add(child);
      }
    }
  }

  /** Locks one door among each equal share of the rooms after the first. */
  private void divide(int locks) {
    BitSet behindLock = new BitSet();
    behindLock.set(0);
    for (long lock = 0; lock < locks; lock++) {
      int first = (int) (lock * (rooms() - 1) / locks);
      int end = (int) ((lock + 1) * (rooms() - 1) / locks);
      behindLock.set(end - random.nextInt((end - first + 1) / 2));
    }
    for (int room = 0; room < rooms(); room++) {
      if (behindLock.get(room)) {
        zoneRooms.add(new ArrayList<>());
      }
      zones[room] = behindLock.get(room) ? zones() - 1 : zones[parents[room]];
      zoneRooms.get(zones[room]).add(room);
    }
  }

  /** Joins some neighbours within a zone, which never gets round a lock. */
  private void addLoops() {
    for (int room = 0; room < rooms(); room++) {
      for (Direction side : List.of(Direction.SOUTH, Direction.EAST)) {
        Integer other = occupants.get(cells.get(room).next(side));
        if (other != null && zones[other] == zones[room] && random.nextInt(LOOP_ODDS) == 0) {
          join(room, side, other);
        }
      }
    }
  }

  private int add(Cell cell) {
    occupants.put(cell, cells.size());
    cells.add(cell);
    exits.add(new EnumMap<>(Direction.class));
    return cells.size() - 1;
  }

  private void join(int room, Direction side, int other) {
    exits.get(room).put(side, other);
    exits.get(other).put(Compass.opposite(side), room);
  }
}
