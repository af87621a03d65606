package dev.plover.script.generate;

import dev.plover.api.maze.Cell;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A host's level with its locks in place. */
final class LockedLevel implements ZonedMap {
  private final Level level;
  private final LockSites sites;
  private final int[] zones;
  private final List<List<Integer>> zoneRooms;

  LockedLevel(Level level, LockSites sites, BitSet locked) {
    this.level = level;
    this.sites = sites;
    zones = sites.zones(locked);
    zoneRooms =
        Stream.<List<Integer>>generate(ArrayList::new).limit(locked.cardinality() + 1L).toList();
    for (int room = 0; room < zones.length; room++) {
      zoneRooms.get(zones[room]).add(room);
    }
  }

  @Override
  public int rooms() {
    return level.size();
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
    return level.targets(room).stream()
        .map(target -> new Way(heading(level.site(room), level.site(target)), target))
        .toList();
  }

  /** Rooms without places lie in no direction, so their exits go by the room that they lead to. */
  private static String heading(Level.Site from, Level.Site to) {
    if (from.place().isEmpty()) {
      return "exit to_" + to.id() + " " + GameWriter.quoted("Go to " + to.name().orElseThrow());
    }
    Cell here = from.place().get();
    Cell there = to.place().orElseThrow();
    if (here.row() == there.row()) {
      return there.column() > here.column() ? "east" : "west";
    }
    return there.row() > here.row() ? "south" : "north";
  }

  @Override
  public Label label(int room, Namer namer) {
    Level.Site site = level.site(room);
    Namer.Name madeUp = namer.next();
    return new Label(site.id(), site.name().or(() -> Optional.of(madeUp.words())), madeUp.phrase());
  }

  @Override
  public List<Integer> hidingPlaces(int zone) {
    List<Integer> remote = zoneRooms.get(zone).stream().filter(sites::isOutOfTheWay).toList();
    return remote.isEmpty() ? zoneRooms.get(zone) : remote;
  }

  @Override
  public int prizeRoom() {
    return level.goal();
  }
}
