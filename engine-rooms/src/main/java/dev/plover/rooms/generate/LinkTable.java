package dev.plover.rooms.generate;

/**
 * The links of every room in one array. A room's row is its number of links and then a slot for
 * each link it may have, so that looking at a room touches one place in memory.
 */
final class LinkTable implements Adjacency {
  /** Fills a slot that is kept for a link to a room not yet built. */
  static final int OPEN = -1;

  private final int[] rows;
  private final int rooms;
  private final int rowLength;

  LinkTable(int rooms, int maxLinks) {
    this.rooms = rooms;
    this.rowLength = maxLinks + 1;
    this.rows = new int[rooms * rowLength];
  }

  @Override
  public int rooms() {
    return rooms;
  }

  @Override
  public int count(int room) {
    return rows[room * rowLength];
  }

  @Override
  public int get(int room, int slot) {
    return rows[room * rowLength + 1 + slot];
  }

  boolean isFull(int room) {
    return count(room) == rowLength - 1;
  }

  boolean linked(int room, int target) {
    int row = room * rowLength;
    for (int i = row + rows[row]; i > row; i--) {
      if (rows[i] == target) {
        return true;
      }
    }
    return false;
  }

  /** Adds one direction of a link. */
  void append(int room, int target) {
    int row = room * rowLength;
    int count = rows[row] + 1;
    rows[row] = count;
    rows[row + count] = target;
  }

  void appendBoth(int room, int target, int another) {
    int row = room * rowLength;
    int count = rows[row] + 2;
    rows[row] = count;
    rows[row + count - 1] = target;
    rows[row + count] = another;
  }

  void link(int a, int b) {
    append(a, b);
    append(b, a);
  }

  /** Links two rooms, unless that would break a rule. */
  void linkIfAllowed(int a, int b) {
    if (a != b && !isFull(a) && !isFull(b) && !linked(a, b)) {
      link(a, b);
    }
  }

  /**
   * Turns the links a-b and c-d, found in the given slot of a and c, into a-c and b-d, unless that
   * would break a rule. Every room keeps its number of links.
   */
  void swapIfAllowed(int a, int c, int slot) {
    int b = get(a, slot);
    int d = get(c, slot);
    if (b != d && !linked(a, c) && !linked(b, d)) {
      rows[a * rowLength + 1 + slot] = c;
      rows[c * rowLength + 1 + slot] = a;
      redirect(b, a, d);
      redirect(d, c, b);
    }
  }

  /** Points one direction of an existing link at another room. */
  private void redirect(int room, int oldTarget, int newTarget) {
    int i = room * rowLength + 1;
    while (rows[i] != oldTarget) {
      i++;
    }
    rows[i] = newTarget;
  }

  /** Removes a link, leaving a slot {@link #OPEN} at each end. */
  void cut(int a, int b) {
    redirect(a, b, OPEN);
    redirect(b, a, OPEN);
  }

  /** Links two rooms that each have a slot {@link #OPEN}. */
  void join(int a, int b) {
    redirect(a, OPEN, b);
    redirect(b, OPEN, a);
  }

  /** Makes the link between two rooms pass through a third. */
  void splice(int a, int b, int between) {
    redirect(a, b, between);
    redirect(b, a, between);
    appendBoth(between, a, b);
  }
}
