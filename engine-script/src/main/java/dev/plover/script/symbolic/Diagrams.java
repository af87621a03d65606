package dev.plover.script.symbolic;

import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/**
 * Sets of vectors of whole numbers, as reduced ordered interval decision diagrams (Strehl and
 * Thiele, 1998). A set is the number of its root node, and equal sets have equal numbers. A node
 * tests the variable of one level, and has a child for each interval of its values. An operation on
 * two sets takes at most the product of their sizes, and recurses once for each level.
 */
public final class Diagrams {
  public static final int EMPTY = 0;
  public static final int ALL = 1;

  private static final int LEAF = Integer.MAX_VALUE;
  private static final int LAST = Integer.MAX_VALUE;
  private static final int MAX_CACHE = 1 << 20;

  /** The ints of new nodes below which collecting is not worth emptying the cache. */
  private static final int CROWD = 1 << 22;

  // A node is its level, its count of intervals, and then each one's last value and child.
  private static final int HEADER = 2;

  // The operations, as the cache knows them.
  private static final int AND = 0;
  private static final int OR = 1;
  private static final int MINUS = 2;
  private static final int FORGET = 3;
  private static final int FIX = 4;
  private static final int SHIFT = 5;
  private static final int OPERATION_BITS = 3;

  private final long maxInts;
  private long work;
  private boolean lifted;
  private int[] nodes = new int[1 << 10];
  private int used = 2;
  private int count;
  private int survivors;
  private int[] table = new int[1 << 8];

  /** Each entry is an operation, two operands and their result. */
  private int[] cache = new int[4 << 8];

  /** The intervals of the nodes under construction, innermost last. */
  private int[] stack = new int[1 << 8];

  private int top;

  /** Makes room for the given ints of nodes, and allows the given steps of work. */
  public Diagrams(long maxInts, long maxWork) {
    this.maxInts = Math.min(maxInts, Integer.MAX_VALUE / 2);
    work = maxWork;
  }

  /** Does work that must be finished whatever has been spent, such as spelling out a result. */
  public <T> T withoutBudget(Supplier<T> task) {
    top = 0;
    lifted = true;
    try {
      return task.get();
    } finally {
      lifted = false;
    }
  }

  /** Returns a mark for {@link #collect}: all sets so far lie before it. */
  public int mark() {
    return used;
  }

  /** Returns whether much of the room that was free at a mark has been taken since. */
  public boolean isCrowdedSince(int mark) {
    return used - mark > Math.min((maxInts - mark) / 2, Math.max(mark, CROWD + 2L * survivors));
  }

  /** Frees the sets made since a mark but for the given ones, which it renumbers (mark-compact). */
  public void collect(int mark, int[] kept) {
    BitSet live = new BitSet();
    IntList pending = new IntList();
    Arrays.stream(kept).forEach(pending::add);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      if (node >= mark && !live.get(node - mark)) {
        live.set(node - mark);
        for (int i = 0; i < intervals(node); i++) {
          pending.add(child(node, i));
        }
      }
    }
    // A child is older than its parent, so it has moved by the time that the parent does.
    int[] before = live.stream().map(offset -> mark + offset).toArray();
    int[] after = new int[before.length];
    IntUnaryOperator renumber =
        node -> node < mark ? node : after[Arrays.binarySearch(before, node)];
    used = mark;
    for (int n = 0; n < before.length; n++) {
      Interrupts.check();
      after[n] = used;
      int intervals = intervals(before[n]);
      System.arraycopy(nodes, before[n], nodes, used, HEADER + 2 * intervals);
      for (int i = 0; i < intervals; i++) {
        nodes[used + HEADER + 2 * i + 1] = renumber.applyAsInt(child(used, i));
      }
      used += HEADER + 2 * intervals;
    }
    survivors = used - mark;
    Arrays.setAll(kept, i -> renumber.applyAsInt(kept[i]));
    Arrays.fill(table, 0);
    Arrays.fill(cache, 0);
    index();
    spend(used / 4);
  }

  /** Counts work that is done outside. */
  public void spend(long amount) {
    Interrupts.check();
    work -= amount;
    if (work < 0 && !lifted) {
      throw new OutOfBudgetException();
    }
  }

  /** Returns the vectors whose value at a level lies from low to high. */
  public int range(int level, int low, int high) {
    if (low > high) {
      return EMPTY;
    }
    int base = top;
    if (low > Integer.MIN_VALUE) {
      push(base, low - 1, EMPTY);
    }
    push(base, high, ALL);
    if (high < LAST) {
      push(base, LAST, EMPTY);
    }
    return pop(base, level);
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
      node = childAt(node, valueAtLevel.applyAsInt(level(node)));
    }
    return node == ALL;
  }

  /** Changes a vector into a member of a set that has one, keeping its values where it can. */
  public void pick(int set, int[] vector) {
    for (int node = set; node > ALL; node = childAt(node, vector[level(node)])) {
      if (childAt(node, vector[level(node)]) == EMPTY) {
        int i = 0;
        while (child(node, i) == EMPTY) {
          i++;
        }
        vector[level(node)] = i == 0 ? last(node, 0) : last(node, i - 1) + 1;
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
      for (int i = 1; i < intervals(node) - 1; i++) {
        size += (last(node, i) - last(node, i - 1)) * size(child(node, i), known);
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
    int known = recall(operation, a, b);
    if (known >= 0) {
      return known;
    }
    int level = Math.min(level(a), level(b));
    boolean splitA = level(a) == level;
    boolean splitB = level(b) == level;
    int base = top;
    for (int i = 0, j = 0, end = 0; end != LAST; ) {
      int endA = splitA ? last(a, i) : LAST;
      int endB = splitB ? last(b, j) : LAST;
      end = Math.min(endA, endB);
      push(base, end, apply(operation, splitA ? child(a, i) : a, splitB ? child(b, j) : b));
      i += endA == end ? 1 : 0;
      j += endB == end ? 1 : 0;
    }
    return remember(operation, a, b, pop(base, level));
  }

  private int transform(int kind, int set, int level, int value) {
    if (level(set) > level) {
      return set;
    } else if (kind == FIX && level(set) == level) {
      return childAt(set, value);
    }
    int operation = level << OPERATION_BITS | kind;
    int result = recall(operation, set, value);
    if (result >= 0) {
      return result;
    } else if (kind == FORGET && level(set) == level) {
      result = EMPTY;
      for (int i = 0; i < intervals(set); i++) {
        result = or(result, child(set, i));
      }
      return remember(operation, set, value, result);
    }
    int base = top;
    for (int i = 0; i < intervals(set); i++) {
      int end = last(set, i);
      if (level(set) == level) {
        push(base, end == LAST ? LAST : end + value, child(set, i));
      } else {
        push(base, end, transform(kind, child(set, i), level, value));
      }
    }
    return remember(operation, set, value, pop(base, level(set)));
  }

  private int level(int node) {
    return node <= ALL ? LEAF : nodes[node];
  }

  private int intervals(int node) {
    return nodes[node + 1];
  }

  private int last(int node, int interval) {
    return nodes[node + HEADER + 2 * interval];
  }

  private int child(int node, int interval) {
    return nodes[node + HEADER + 2 * interval + 1];
  }

  private int childAt(int node, int value) {
    int i = 0;
    while (last(node, i) < value) {
      i++;
    }
    return child(node, i);
  }

  /** Adds an interval to the node that starts at the base, joined to the last if they agree. */
  private void push(int base, int end, int child) {
    if (top > base && stack[top - 1] == child) {
      stack[top - 2] = end;
      return;
    } else if (top == stack.length) {
      stack = Arrays.copyOf(stack, 2 * top);
    }
    stack[top++] = end;
    stack[top++] = child;
  }

  /** Returns the one node that has the intervals above the base, and takes them off the stack. */
  private int pop(int base, int level) {
    int end = top;
    top = base;
    spend(end - base);
    if (end - base == 2) {
      return stack[base + 1];
    }
    int mask = table.length - 1;
    int slot = hash(level, stack, base, end) & mask;
    for (; table[slot] != 0; slot = (slot + 1) & mask) {
      int node = table[slot];
      int from = node + HEADER;
      if (nodes[node] == level
          && Arrays.equals(nodes, from, from + 2 * intervals(node), stack, base, end)) {
        return node;
      }
    }
    int node = used;
    reserve(HEADER + end - base);
    nodes[node] = level;
    nodes[node + 1] = (end - base) / 2;
    System.arraycopy(stack, base, nodes, node + HEADER, end - base);
    table[slot] = node;
    if (++count > table.length / 8 * 5) {
      growTables();
    }
    return node;
  }

  private void reserve(int ints) {
    if (used + ints > maxInts && !lifted) {
      throw new OutOfBudgetException();
    } else if (used + ints > nodes.length) {
      long roomy = Math.min(2L * nodes.length, Math.max(maxInts, used + used / 8L));
      nodes = Arrays.copyOf(nodes, (int) Math.max(roomy, used + ints));
    }
    used += ints;
  }

  private void growTables() {
    table = new int[2 * table.length];
    index();
    if (table.length <= MAX_CACHE) {
      cache = new int[4 * table.length];
    }
  }

  /** Enters every node in an empty table. */
  private void index() {
    int mask = table.length - 1;
    count = 0;
    for (int node = 2; node < used; node += HEADER + 2 * intervals(node)) {
      Interrupts.check();
      int slot =
          hash(nodes[node], nodes, node + HEADER, node + HEADER + 2 * intervals(node)) & mask;
      while (table[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      table[slot] = node;
      count++;
    }
  }

  private int recall(int operation, int a, int b) {
    int at = cacheSlot(operation, a, b);
    return cache[at + 1] == a && cache[at + 2] == b && cache[at] == operation ? cache[at + 3] : -1;
  }

  private int remember(int operation, int a, int b, int result) {
    int at = cacheSlot(operation, a, b);
    cache[at] = operation;
    cache[at + 1] = a;
    cache[at + 2] = b;
    cache[at + 3] = result;
    return result;
  }

  private int cacheSlot(int operation, int a, int b) {
    return 4 * (mix(mix(mix(operation) + a) + b) & (cache.length / 4 - 1));
  }

  private static int hash(int level, int[] ints, int from, int to) {
    int hash = level;
    for (int i = from; i < to; i++) {
      hash = mix(hash) + ints[i];
    }
    return mix(hash);
  }

  private static int mix(int value) {
    int spread = value * 0x9E3779B9;
    return spread ^ (spread >>> 15);
  }
}
