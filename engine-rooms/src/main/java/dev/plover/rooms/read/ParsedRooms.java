package dev.plover.rooms.read;

import dev.plover.api.rooms.RoomPlace;
import dev.plover.api.rooms.RoomType;
import dev.plover.api.support.IntList;
import dev.plover.rooms.read.Reporter.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rooms and links just as the files have them, with their places. */
final class ParsedRooms {
  static final @Nullable RoomPlace[] NO_PLACES = {};

  private final NameTable names = new NameTable();
  private final List<RoomType> types = new ArrayList<>();
  private final IntList files = new IntList();
  private final IntList nameLines = new IntList();
  private final IntList typeLines = new IntList();
  private final IntList linkEnds = new IntList();

  private final IntList linkSymbols = new IntList();
  private final IntList linkLines = new IntList();
  private @Nullable RoomPlace[] places = NO_PLACES;

  /** One room before it is added. The two lists are parallel, with an element for each link. */
  record Entry(
      String name, Place place, RoomType type, int typeLine, IntList symbols, IntList lines) {}

  void add(Entry entry) {
    names.addRoom(entry.name());
    types.add(entry.type());
    files.add(entry.place().file());
    nameLines.add(entry.place().line());
    typeLines.add(entry.typeLine());
    for (int i = 0; i < entry.symbols().size(); i++) {
      linkSymbols.add(entry.symbols().get(i));
      linkLines.add(entry.lines().get(i));
    }
    linkEnds.add(linkSymbols.size());
  }

  /** Returns whether an entry says just what a room already added does. */
  boolean matches(int room, Entry entry) {
    boolean same = type(room) == entry.type() && linkCount(room) == entry.symbols().size();
    for (int link = 0; same && link < linkCount(room); link++) {
      same = linkSymbols.get(firstLink(room) + link) == entry.symbols().get(link);
    }
    return same;
  }

  /** Returns each room's place on the grid, or {@link #NO_PLACES}. */
  @Nullable RoomPlace[] places() {
    return places;
  }

  void setPlaces(@Nullable RoomPlace[] places) {
    this.places = places;
  }

  int size() {
    return names.size();
  }

  NameTable names() {
    return names;
  }

  RoomType type(int room) {
    return types.get(room);
  }

  int[] roomsOfType(RoomType type) {
    IntList found = new IntList();
    for (int room = 0; room < size(); room++) {
      if (type(room) == type) {
        found.add(room);
      }
    }
    return found.toArray();
  }

  Place namePlace(int room) {
    return new Place(files.get(room), nameLines.get(room));
  }

  Place typePlace(int room) {
    return new Place(files.get(room), typeLines.get(room));
  }

  int totalLinks() {
    return linkSymbols.size();
  }

  int linkCount(int room) {
    return linkEnds.get(room) - firstLink(room);
  }

  /** Returns the room that a link leads to, or {@code NONE} if it is missing. */
  int target(int room, int link) {
    return names.roomOf(linkSymbols.get(firstLink(room) + link));
  }

  String targetName(int room, int link) {
    return names.spelling(linkSymbols.get(firstLink(room) + link));
  }

  Place linkPlace(int room, int link) {
    return new Place(files.get(room), linkLines.get(firstLink(room) + link));
  }

  private int firstLink(int room) {
    return room == 0 ? 0 : linkEnds.get(room - 1);
  }
}
