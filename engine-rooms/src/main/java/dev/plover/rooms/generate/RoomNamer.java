package dev.plover.rooms.generate;

import static dev.plover.rooms.graph.RoomTable.NONE;

/**
 * Gives each room a different name, and finds a room by its name, in constant time and memory.
 *
 * <p>A permutation gives each room a different name index. The low indexes stand for the listed
 * names, and the others for made-up words. If a made-up word happens to be a listed name, the room
 * takes instead the word for that name's index, which no other room uses.
 */
final class RoomNamer {
  private final NameList list;
  private final int rooms;
  private final Syllables syllables;
  private final FeistelPermutation indexes;
  private final FeistelPermutation words;

  RoomNamer(NameList list, int rooms, long key) {
    this.list = list;
    this.rooms = rooms;
    syllables = Syllables.enoughFor(rooms);
    indexes = new FeistelPermutation(Math.max(rooms, list.size()), key);
    words = new FeistelPermutation(syllables.words(), ~key);
  }

  String name(int room) {
    int index = indexes.apply(room);
    if (index < list.size()) {
      return list.get(index);
    }
    String word;
    do {
      word = syllables.spell(words.apply(index));
      index = list.positionOf(word);
    } while (index != NONE);
    return word;
  }

  /** Returns the room of exactly this name, or {@code NONE}. */
  int find(String name) {
    int index = list.positionOf(name);
    if (index == NONE) {
      index = indexOfWord(name);
    }
    if (index == NONE || index >= indexes.size()) {
      return NONE;
    }
    int room = indexes.invert(index);
    return room < rooms && name(room).equals(name) ? room : NONE;
  }

  private int indexOfWord(String name) {
    String word = name;
    // Bounded, because letters outside ASCII can make two different names parse as one word.
    for (int collisions = 0; collisions <= list.size(); collisions++) {
      int number = syllables.parse(word);
      if (number == NONE) {
        break;
      }
      int index = words.invert(number);
      if (index >= list.size()) {
        return index;
      }
      word = list.get(index);
    }
    return NONE;
  }
}
