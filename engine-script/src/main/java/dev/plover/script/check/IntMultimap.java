package dev.plover.script.check;

import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import java.util.Arrays;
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
      Interrupts.check();
      for (int link = first(queue.get(i)); link != END; link = next(link)) {
        if (!reached.get(value(link))) {
          reached.set(value(link));
          queue.add(value(link));
        }
      }
    }
  }

  /**
   * Reads the lists as a graph's edges, and returns for each vertex the lowest one of its strongly
   * connected component. This is Tarjan's algorithm with a stack of its own, in linear time.
   */
  int[] stronglyConnected(int vertices) {
    int[] component = new int[vertices];
    int[] order = new int[vertices];
    int[] low = new int[vertices];
    int[] nextLink = new int[vertices];
    Arrays.fill(component, END);
    IntList calls = new IntList();
    IntList open = new IntList();
    int count = 0;
    for (int root = 0; root < vertices; root++) {
      if (order[root] == 0) {
        calls.add(root);
      }
      while (!calls.isEmpty()) {
        int at = calls.get(calls.size() - 1);
        if (order[at] == 0) {
          order[at] = ++count;
          low[at] = count;
          nextLink[at] = first(at);
          open.add(at);
        }
        if (nextLink[at] == END) {
          calls.removeLast();
          if (low[at] == order[at]) {
            closeComponent(at, open, component);
          }
        } else if (order[value(nextLink[at])] == 0) {
          calls.add(value(nextLink[at]));
        } else {
          int to = value(nextLink[at]);
          low[at] = component[to] == END ? Math.min(low[at], low[to]) : low[at];
          nextLink[at] = next(nextLink[at]);
        }
      }
    }
    return component;
  }

  private static void closeComponent(int root, IntList open, int[] component) {
    int from = open.size() - 1;
    int lowest = root;
    for (; open.get(from) != root; from--) {
      lowest = Math.min(lowest, open.get(from));
    }
    while (open.size() > from) {
      component[open.removeLast()] = lowest;
    }
  }
}
