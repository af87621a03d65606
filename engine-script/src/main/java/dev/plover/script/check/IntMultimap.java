package dev.plover.script.check;

import java.util.BitSet;
import java.util.function.IntConsumer;

/** Lists of ints under keys from 0, at eight bytes a value. Each list reads newest first. */
final class IntMultimap {
  static final int END = -1;

  private final PagedInts heads = new PagedInts();
  private final PagedInts values = new PagedInts();
  private final PagedInts nexts = new PagedInts();

  void add(int key, int value) {
    while (heads.size() <= key) {
      heads.add(END);
    }
    nexts.add(heads.get(key));
    heads.set(key, values.size());
    values.add(value);
  }

  int size() {
    return values.size();
  }

  boolean has(int key) {
    return first(key) != END;
  }

  int first(int key) {
    return key < heads.size() ? heads.get(key) : END;
  }

  int next(int link) {
    return nexts.get(link);
  }

  int value(int link) {
    return values.get(link);
  }

  void forEach(int key, IntConsumer visitor) {
    for (int link = first(key); link != END; link = next(link)) {
      visitor.accept(value(link));
    }
  }

  /** Reads the lists as a graph's edges, and adds to the set all that they lead to from it. */
  void spread(BitSet reached) {
    PagedInts queue = new PagedInts();
    reached.stream().forEach(queue::add);
    for (int i = 0; i < queue.size(); i++) {
      for (int link = first(queue.get(i)); link != END; link = next(link)) {
        if (!reached.get(value(link))) {
          reached.set(value(link));
          queue.add(value(link));
        }
      }
    }
  }
}
