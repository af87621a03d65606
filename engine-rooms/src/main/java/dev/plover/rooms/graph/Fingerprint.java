package dev.plover.rooms.graph;

import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SeededRandom;

/**
 * Tells one graph from another in a save, so it can never change. It is a sum over names, types and
 * links, to which the order of the files and of their lines makes no difference.
 */
public final class Fingerprint {
  private Fingerprint() {}

  static long of(RoomTable table) {
    long[] names = new long[table.size()];
    for (int room = 0; room < names.length; room++) {
      Interrupts.check();
      names[room] = of(table.name(room));
    }
    long sum = 0;
    for (int room = 0; room < names.length; room++) {
      Interrupts.check();
      long from = mix(names[room] + table.type(room).name().hashCode());
      sum += from;
      for (int link = 0; link < table.linkCount(room); link++) {
        sum += mix(from + names[table.target(room, link)]);
      }
    }
    return sum;
  }

  /** Returns a hash in which every bit depends on every letter. */
  public static long of(String name) {
    long hash = 0;
    for (int i = 0; i < name.length(); i++) {
      hash = mix(hash + name.charAt(i));
    }
    return hash;
  }

  private static long mix(long value) {
    return new SeededRandom(value).nextLong();
  }
}
