package dev.plover.script.symbolic;

import static dev.plover.script.symbolic.Diagrams.ALL;

import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/**
 * The nodes of {@link Diagrams}, packed in one array of ints, with the unique table that keeps one
 * of each (hash consing) and a mark-compact collector. It throws {@link OutOfBudgetException} once
 * the memory or the work allowed is used up.
 */
public final class NodeTable {
  /** The level of the two leaves, which is below every variable's. */
  private static final int LEAF = Integer.MAX_VALUE;

  /** The ints of new nodes below which collecting is not worth emptying the cache. */
  private static final int MIN_GARBAGE = 1 << 22;

  // A node is its level, its count of intervals, and then each one's last value and child.
  private static final int HEADER = 2;

  private final long maxInts;
  private final OperationCache cache = new OperationCache();
  private long work;
  private boolean unbudgeted;
  private int[] nodes = new int[1 << 10];
  private int used = 2;
  private int count;
  private int survivors;
  private int[] table = new int[1 << 8];

  /** The intervals of the nodes under construction, innermost last. */
  private int[] stack = new int[1 << 8];

  private int top;

  NodeTable(long maxInts, long maxWork) {
    this.maxInts = Math.min(maxInts, Integer.MAX_VALUE / 2);
    work = maxWork;
  }

  /** Does work that must be finished whatever has been spent, such as spelling out a result. */
  public <T> T withoutBudget(Supplier<T> task) {
    top = 0;
    unbudgeted = true;
    try {
      return task.get();
    } finally {
      unbudgeted = false;
    }
  }

  /** Returns a mark for {@link #collect}: all sets so far lie before it. */
  public int mark() {
    return used;
  }

  /** Returns whether much of the room that was free at a mark has been taken since. */
  public boolean isCrowdedSince(int mark) {
    return used - mark
        > Math.min((maxInts - mark) / 2, Math.max(mark, MIN_GARBAGE + 2L * survivors));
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
    cache.clear();
    index();
    spend(used / 4);
  }

  /** Counts steps of work against the budget. */
  public void spend(long amount) {
    Interrupts.check();
    work -= amount;
    if (work < 0 && !unbudgeted) {
      throw new OutOfBudgetException();
    }
  }

  /** Returns the cache, which is emptied whenever nodes are renumbered. */
  OperationCache cache() {
    return cache;
  }

  int level(int node) {
    return node <= ALL ? LEAF : nodes[node];
  }

  int intervals(int node) {
    return nodes[node + 1];
  }

  int last(int node, int interval) {
    return nodes[node + HEADER + 2 * interval];
  }

  int child(int node, int interval) {
    return nodes[node + HEADER + 2 * interval + 1];
  }

  int childAt(int node, int value) {
    int i = 0;
    while (last(node, i) < value) {
      i++;
    }
    return child(node, i);
  }

  /** Returns the base for the intervals of a new node. */
  int top() {
    return top;
  }

  /** Adds an interval to the node that starts at the base, joined to the last if they agree. */
  void push(int base, int end, int child) {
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
  int pop(int base, int level) {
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
      grow();
    }
    return node;
  }

  private void reserve(int ints) {
    if (used + ints > maxInts && !unbudgeted) {
      throw new OutOfBudgetException();
    } else if (used + ints > nodes.length) {
      long roomy = Math.min(2L * nodes.length, Math.max(maxInts, used + used / 8L));
      nodes = Arrays.copyOf(nodes, (int) Math.max(roomy, used + ints));
    }
    used += ints;
  }

  private void grow() {
    table = new int[2 * table.length];
    index();
    cache.growTo(table.length);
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

  private static int hash(int level, int[] ints, int from, int to) {
    int hash = level;
    for (int i = from; i < to; i++) {
      hash = mix(hash) + ints[i];
    }
    return mix(hash);
  }

  static int mix(int value) {
    int spread = value * 0x9E3779B9;
    return spread ^ (spread >>> 15);
  }
}
