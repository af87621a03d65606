package dev.plover.rooms.read;

import static dev.plover.rooms.graph.RoomTable.NONE;

import dev.plover.api.support.IntList;
import java.util.AbstractList;

/**
 * The rooms' names, in the order of the rooms. A link may name a room that comes later or never, so
 * every name that is mentioned gets a <em>symbol</em>, and only some symbols get a room.
 */
final class NameTable extends AbstractList<String> {
  private final StringInterner symbols = new StringInterner();
  private final IntList roomOfSymbol = new IntList();
  private final IntList symbolOfRoom = new IntList();

  int symbolFor(String name) {
    int symbol = symbols.intern(name);
    if (symbol == roomOfSymbol.size()) {
      roomOfSymbol.add(NONE);
    }
    return symbol;
  }

  /** Gives the name to the next room. */
  void addRoom(String name) {
    int symbol = symbolFor(name);
    roomOfSymbol.set(symbol, size());
    symbolOfRoom.add(symbol);
  }

  /** Returns the room of exactly this name, or {@code NONE}. */
  int find(String name) {
    int symbol = symbols.find(name);
    return symbol == NONE ? NONE : roomOf(symbol);
  }

  /** Returns the room that a symbol names, or {@code NONE}. */
  int roomOf(int symbol) {
    return roomOfSymbol.get(symbol);
  }

  String spelling(int symbol) {
    return symbols.spelling(symbol);
  }

  @Override
  public String get(int room) {
    return spelling(symbolOfRoom.get(room));
  }

  @Override
  public int size() {
    return symbolOfRoom.size();
  }
}
