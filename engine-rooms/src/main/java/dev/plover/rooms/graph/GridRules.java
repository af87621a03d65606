package dev.plover.rooms.graph;

import static dev.plover.api.support.Excerpt.quote;

import com.google.common.collect.Maps;
import dev.plover.api.rooms.RoomPlace;
import dev.plover.api.support.Interrupts;
import java.util.Map;
import java.util.Optional;

/** What places must be like for a graph to lie on a grid. */
public final class GridRules {
  private GridRules() {}

  /** Returns the first thing that keeps a table's places from making a grid, in O(links) time. */
  public static Optional<String> conflict(RoomTable table) {
    Map<Long, Integer> occupants = Maps.newHashMapWithExpectedSize(table.size());
    for (int room = 0; room < table.size(); room++) {
      Interrupts.check();
      RoomPlace place = table.place(room).orElse(null);
      if (place == null) {
        return Optional.of(quote(table.name(room)) + " has no place, though other rooms have");
      }
      // An odd multiplier keeps keys distinct, and stops the places of a diagonal hashing alike.
      long key = (((long) place.row() << Integer.SIZE) + place.column()) * 0x9E3779B97F4A7C15L;
      Integer other = occupants.put(key, room);
      if (other != null) {
        return Optional.of(pair(table, other, room) + " have the same place");
      }
      for (int link = 0; link < table.linkCount(room); link++) {
        int target = table.target(room, link);
        if (table.place(target).filter(there -> !there.adjoins(place)).isPresent()) {
          return Optional.of(
              pair(table, room, target) + " are linked, but their places do not adjoin");
        }
      }
    }
    return Optional.empty();
  }

  private static String pair(RoomTable table, int one, int other) {
    return quote(table.name(one)) + " and " + quote(table.name(other));
  }
}
