package dev.plover.rooms.generate;

import static dev.plover.rooms.graph.RoomTable.NONE;

/**
 * Gives each room a different name, and finds a room by its name, in constant time and memory.
 *
 * <p>Each room draws a different ticket. The low tickets stand for the listed names, and the others
 * for made-up words. A ticket whose word happens to be a listed name takes the word of that name's
 * ticket, which has no use for it.
 */
final class Naming {
  private final NameList list;
  private final int rooms;
  private final Syllables syllables;
  private final Permutation tickets;
  private final Permutation words;

  Naming(NameList list, int rooms, long key) {
    this.list = list;
    this.rooms = rooms;
    syllables = Syllables.enoughFor(rooms);
    tickets = new Permutation(Math.max(rooms, list.size()), key);
    words = new Permutation(syllables.words(), ~key);
  }

  String name(int room) {
    int ticket = tickets.apply(room);
    if (ticket < list.size()) {
      return list.get(ticket);
    }
    String word;
    do {
      word = syllables.spell(words.apply(ticket));
      ticket = list.positionOf(word);
    } while (ticket != NONE);
    return word;
  }

  /** Returns the room of exactly this name, or {@code NONE}. */
  int find(String name) {
    int ticket = list.positionOf(name);
    if (ticket == NONE) {
      ticket = ticketOfWord(name);
    }
    if (ticket == NONE || ticket >= tickets.size()) {
      return NONE;
    }
    int room = tickets.invert(ticket);
    return room < rooms && name(room).equals(name) ? room : NONE;
  }

  private int ticketOfWord(String name) {
    String word = name;
    // Bounded, because letters outside ASCII can make two different names parse as one word.
    for (int handovers = 0; handovers <= list.size(); handovers++) {
      int number = syllables.parse(word);
      if (number == NONE) {
        break;
      }
      int ticket = words.invert(number);
      if (ticket >= list.size()) {
        return ticket;
      }
      word = list.get(ticket);
    }
    return NONE;
  }
}
