package dev.plover.script.symbolic;

import dev.plover.api.support.Interrupts;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Sets of vectors of whole numbers, as reduced ordered interval decision diagrams (Strehl and
 * Thiele, 1998). A set is the number of its root node, and equal sets have equal numbers. A node
 * tests the variable of one level, and has a child for each interval of its values. An operation on
 * two sets takes at most the product of their sizes, and recurses once for each level.
 */
public final class Diagrams {
  public static final int EMPTY = 0;
  public static final int ALL = 1;

  private static final int LAST = Integer.MAX_VALUE;

  // The operations, as the cache knows them.
  private static final int AND = 0;
  private static final int OR = 1;
  private static final int MINUS = 2;
  private static final int FORGET = 3;
  private static final int FIX = 4;
  private static final int SHIFT = 5;
  private static final int OPERATION_BITS = 3;

  private final NodeTable nodes;

  /** Makes room for the given ints of nodes, and allows the given steps of work. */
  public Diagrams(long maxInts, long maxWork) {
    nodes = new NodeTable(maxInts, maxWork);
  }

  /** Returns the memory that holds these sets, and counts their cost. */
  public NodeTable nodes() {
    return nodes;
  }

  /** Returns the vectors whose value at a level lies from low to high. */
  public int range(int level, int low, int high) {
    if (low > high) {
      return EMPTY;
    }
    int base = nodes.top();
    if (low > Integer.MIN_VALUE) {
      nodes.push(base, low - 1, EMPTY);
    }
    nodes.push(base, high, ALL);
    if (high < LAST) {
      nodes.push(base, LAST, EMPTY);
    }
    return nodes.pop(base, level);
  }

  public int and(int a, int b) {
    return apply(AND, a, b);
  }

  public int or(int a, int b) {
    return apply(OR, a, b);
  }

  public int minus(int a, int b) {
    return apply(MINUS, a, b);
  }

  /** Returns the vectors that differ from one of the set at most at a level. */
  public int forget(int set, int level) {
    return transform(FORGET, set, level, 0);
  }

  /** Returns the vectors that are in the set once the value is put at their level. */
  public int fix(int set, int level, int value) {
    return transform(FIX, set, level, value);
  }

  /** Returns the vectors of the set with an amount added at a level. */
  public int shift(int set, int level, int amount) {
    return transform(SHIFT, set, level, amount);
  }

  public boolean contains(int set, IntUnaryOperator valueAtLevel) {
    int node = set;
    while (node > ALL) {
      node = nodes.childAt(node, valueAtLevel.applyAsInt(nodes.level(node)));
    }
    return node == ALL;
  }

  /** Changes a vector into a member of a set that has one, keeping its values where it can. */
  public void pick(int set, int[] vector) {
    for (int node = set; node > ALL; node = nodes.childAt(node, vector[nodes.level(node)])) {
      if (nodes.childAt(node, vector[nodes.level(node)]) == EMPTY) {
        int i = 0;
        while (nodes.child(node, i) == EMPTY) {
          i++;
        }
        vector[nodes.level(node)] = i == 0 ? nodes.last(node, 0) : nodes.last(node, i - 1) + 1;
      }
    }
  }

  /** Returns the size of a set that bounds every level. */
  public double size(int set) {
    return size(set, new HashMap<>(Map.of(EMPTY, 0.0, ALL, 1.0)));
  }

  private double size(int node, Map<Integer, Double> known) {
    Double size = known.get(node);
    if (size == null) {
      Interrupts.check();
      size = 0.0;
      for (int i = 1; i < nodes.intervals(node) - 1; i++) {
        size += (nodes.last(node, i) - nodes.last(node, i - 1)) * size(nodes.child(node, i), known);
      }
      known.put(node, size);
    }
    return size;
  }

  private int apply(int operation, int a, int b) {
    if (a == b) {
      return operation == MINUS ? EMPTY : a;
    } else if (operation != MINUS && a > b) {
      return apply(operation, b, a);
    } else if (a == EMPTY) {
      return operation == OR ? b : EMPTY;
    } else if (operation == MINUS ? b <= ALL : a == ALL) {
      return operation == MINUS ? (b == EMPTY ? a : EMPTY) : operation == OR ? ALL : b;
    }
    int known = nodes.cache().get(operation, a, b);
    if (known >= 0) {
      return known;
    }
    int level = Math.min(nodes.level(a), nodes.level(b));
    boolean splitA = nodes.level(a) == level;
    boolean splitB = nodes.level(b) == level;
    int base = nodes.top();
    for (int i = 0, j = 0, end = 0; end != LAST; ) {
      int endA = splitA ? nodes.last(a, i) : LAST;
      int endB = splitB ? nodes.last(b, j) : LAST;
      end = Math.min(endA, endB);
      nodes.push(
          base,
          end,
          apply(operation, splitA ? nodes.child(a, i) : a, splitB ? nodes.child(b, j) : b));
      i += endA == end ? 1 : 0;
      j += endB == end ? 1 : 0;
    }
    return nodes.cache().put(operation, a, b, nodes.pop(base, level));
  }

  private int transform(int kind, int set, int level, int value) {
    if (nodes.level(set) > level) {
      return set;
    } else if (kind == FIX && nodes.level(set) == level) {
      return nodes.childAt(set, value);
    }
    int operation = level << OPERATION_BITS | kind;
    int result = nodes.cache().get(operation, set, value);
    if (result >= 0) {
      return result;
    } else if (kind == FORGET && nodes.level(set) == level) {
      result = EMPTY;
      for (int i = 0; i < nodes.intervals(set); i++) {
        result = or(result, nodes.child(set, i));
      }
      return nodes.cache().put(operation, set, value, result);
    }
    int base = nodes.top();
    for (int i = 0; i < nodes.intervals(set); i++) {
      int end = nodes.last(set, i);
      if (nodes.level(set) == level) {
        nodes.push(base, end == LAST ? LAST : end + value, nodes.child(set, i));
      } else {
        nodes.push(base, end, transform(kind, nodes.child(set, i), level, value));
      }
    }
    return nodes.cache().put(operation, set, value, nodes.pop(base, nodes.level(set)));
  }
}
