package dev.plover.lc4.machine.state;

import org.jspecify.annotations.Nullable;

/** The keys that wait to be read, and the last one that was. */
public final class Keyboard {
  /** Where to get more keys when none waits. */
  public @Nullable KeySupply host;

  // The front of the queue is a string so that copies of a machine share a long input file.
  private String front = "";
  private int next;
  private final StringBuilder back = new StringBuilder();
  private char lastKey;

  public void type(CharSequence keys) {
    back.append(keys);
    advance(0);
  }

  public int pendingCount() {
    return front.length() - next + back.length();
  }

  public String pending() {
    return front.substring(next) + back;
  }

  public void clear() {
    back.setLength(0);
    advance(front.length() - next);
  }

  public char lastKey() {
    return lastKey;
  }

  public void setLastKey(char key) {
    lastKey = key;
  }

  void copyFrom(Keyboard other) {
    front = other.front;
    next = other.next;
    back.append(other.back);
    lastKey = other.lastKey;
  }

  void askHostIfEmpty(long instructions) {
    if (host != null && peek() < 0) {
      type(host.keys(instructions));
    }
  }

  /** Returns the next key, or -1 if none waits. */
  int peek() {
    return next < front.length() ? front.charAt(next) : -1;
  }

  void take() {
    lastKey = front.charAt(next);
    advance(1);
  }

  void skip() {
    advance(1);
  }

  private void advance(int count) {
    next += count;
    if (next == front.length() && !back.isEmpty()) {
      front = back.toString();
      next = 0;
      back.setLength(0);
    }
  }
}
