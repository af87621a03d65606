package dev.plover.rooms.generate;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.rooms.format.RoomFileWriter;
import dev.plover.rooms.graph.RoomTable;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Names that survive being written to room files and read back, on any file system. */
final class NameList {
  static final NameList CLASSIC =
      new NameList(
          List.of(
              "XYZZY",
              "PLUGH",
              "PLOVER",
              "twisty",
              "Zork",
              "Crowther",
              "Dungeon",
              "Woods",
              "Grue",
              "Cellar"));

  private final List<String> names;
  private final Map<String, Integer> positions = new HashMap<>();

  NameList(List<String> given) {
    names = List.copyOf(given);
    for (String name : names) {
      RoomFileWriter.checkName(name);
      checkArgument(
          positions.putIfAbsent(name.toLowerCase(Locale.ROOT), positions.size()) == null,
          "the name '%s' is in the list twice, if case is ignored",
          name);
    }
  }

  int size() {
    return names.size();
  }

  String get(int position) {
    return names.get(position);
  }

  /** Returns the position of a name in any case, or {@link RoomTable#NONE}. */
  int positionOf(String name) {
    return positions.getOrDefault(name.toLowerCase(Locale.ROOT), RoomTable.NONE);
  }
}
