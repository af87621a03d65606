package dev.plover.rooms;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Short ways to write room files and to compare graphs. */
public final class Fixtures {
  private Fixtures() {}

  /** Returns files named f1, f2 and so on. */
  public static List<Source> files(String... texts) {
    List<Source> files = new ArrayList<>();
    for (String text : texts) {
      files.add(Source.of("f" + (files.size() + 1), text));
    }
    return files;
  }

  public static String room(String name, String type, String... connections) {
    StringBuilder text = new StringBuilder("ROOM NAME: " + name + "\n");
    for (int i = 0; i < connections.length; i++) {
      text.append("CONNECTION " + (i + 1) + ": " + connections[i] + "\n");
    }
    return text + "ROOM TYPE: " + type + "_ROOM\n";
  }

  public static RoomGraph read(String... texts) {
    return Rooms.read("set", files(texts));
  }

  /** Returns a line for each room, with all that there is to know of it. */
  public static String describe(RoomGraph graph) {
    return graph.rooms().stream()
        .map(room -> room.name() + " " + room.type() + " " + names(room.connections()) + "\n")
        .collect(Collectors.joining());
  }

  public static List<String> names(List<Room> rooms) {
    return rooms.stream().map(Room::name).toList();
  }

  public static List<String> lines(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(Diagnostic::toString).toList();
  }
}
