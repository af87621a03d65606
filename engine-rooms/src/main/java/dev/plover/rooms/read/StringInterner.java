package dev.plover.rooms.read;

import static dev.plover.rooms.graph.RoomTable.NONE;

import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.rooms.graph.Fingerprint;
import java.util.Arrays;

/**
 * Interns names, numbering them from 0 as they are first met. They share one buffer and a hash
 * table with linear probing, which takes a fifth of the memory of a {@code HashMap} of strings.
 */
final class StringInterner {
  private final StringBuilder letters = new StringBuilder();
  private final IntList ends = new IntList();
  private int[] slots = emptySlots(32);

  /** Returns the name's symbol, which is a new one if it had none. */
  int intern(String name) {
    int slot = slotFor(name);
    if (slots[slot] != NONE) {
      return slots[slot];
    }
    int symbol = ends.size();
    slots[slot] = symbol;
    ends.add(letters.append(name).length());
    if (ends.size() > slots.length / 2) {
      grow();
    }
    return symbol;
  }

  /** Returns the symbol of exactly this name, or {@code NONE}. */
  int find(String name) {
    return slots[slotFor(name)];
  }

  String spelling(int symbol) {
    return letters.substring(start(symbol), ends.get(symbol));
  }

  private int slotFor(String name) {
    // Names that share a String.hashCode are easy to make, and would make reading quadratic.
    int slot = (int) Fingerprint.of(name) & (slots.length - 1);
    while (slots[slot] != NONE && !spells(slots[slot], name)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private boolean spells(int symbol, String name) {
    return ends.get(symbol) - start(symbol) == name.length() && spelling(symbol).equals(name);
  }

  private int start(int symbol) {
    return symbol == 0 ? 0 : ends.get(symbol - 1);
  }

  private void grow() {
    slots = emptySlots(2 * slots.length);
    for (int symbol = 0; symbol < ends.size(); symbol++) {
      Interrupts.check();
      slots[slotFor(spelling(symbol))] = symbol;
    }
  }

  private static int[] emptySlots(int count) {
    int[] slots = new int[count];
    Arrays.fill(slots, NONE);
    return slots;
  }
}
