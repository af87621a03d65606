package dev.plover.rooms.format;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.Source;
import dev.plover.api.rooms.Room;

/** The one exact form of a room file. */
public final class RoomFileWriter {
  private static final int FILE_NAME_LENGTH = 64;

  private RoomFileWriter() {}

  /** Refuses a name that would not be read back as it was written. */
  public static void checkName(String name) {
    checkArgument(
        !name.isEmpty() && Whitespace.normalize(name).equals(name),
        "a room name is words with single spaces between them, but got '%s'",
        name);
  }

  public static Source write(Room room) {
    String name = room.name();
    StringBuilder text = new StringBuilder(nameLine(name)).append('\n');
    int number = 0;
    for (Room connection : room.connections()) {
      text.append(linkLine(++number, connection.name())).append('\n');
    }
    text.append(typeLine(room.type().name())).append('\n');
    return Source.of(fileName(name, room.index()), text.toString());
  }

  public static String nameLine(String name) {
    return "ROOM NAME: " + name;
  }

  public static String linkLine(int number, String target) {
    return "CONNECTION " + number + ": " + target;
  }

  public static String typeLine(String type) {
    return "ROOM TYPE: " + type;
  }

  /** A name that had to be altered gets the room's index, since it may now look like another. */
  private static String fileName(String name, int index) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < Math.min(name.length(), FILE_NAME_LENGTH); i++) {
      char c = name.charAt(i);
      safe.append(c < 0x80 && Character.isLetterOrDigit(c) ? c : '_');
    }
    return safe + (name.contentEquals(safe) ? "" : "-" + index) + "_room";
  }
}
