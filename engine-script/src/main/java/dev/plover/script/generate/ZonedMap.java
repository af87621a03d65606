package dev.plover.script.generate;

import java.util.List;
import java.util.Optional;

/**
 * Rooms cut into zones by locks, ready to be furnished. The start is room 0, in zone 0. Every room
 * can be reached through its own and lower zones, and the prize is in the last.
 */
interface ZonedMap {
  /**
   * A way out of a room.
   *
   * @param heading how the script begins the exit, such as {@code north}
   */
  record Way(String heading, int target) {}

  /** What a room is called in the script, and by the player if that is different. */
  record Label(String id, Optional<String> displayName, String phrase) {}

  int rooms();

  int zones();

  int zoneOf(int room);

  List<Way> waysOut(int room);

  /** Labels a room. The rooms are asked in order, and may take made-up names from the namer. */
  Label label(int room, Namer namer);

  /** Returns the rooms of a zone in which the next zone's key may lie. */
  List<Integer> hidingPlaces(int zone);

  int prizeRoom();
}
