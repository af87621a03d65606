package dev.plover.lc4.c.ir;

/** Words on the stack. */
public final class StackSlot implements Storage, Comparable<StackSlot> {
  /** The part of the frame that a slot is in. */
  public enum Area {
    /** The arguments of this function, which its caller laid out. */
    INCOMING,
    /** The arguments of the functions that this one calls. */
    OUTGOING,
    LOCAL,
    /** Where a value waits while it has no register. */
    SPILL
  }

  public final Area area;
  public int size;

  /** Where it starts among the incoming arguments, or which of the spill words it is. */
  public int position;

  /** Whether the checks are told of each pointer that is made to it. */
  public boolean traced;

  public StackSlot(Area area, int size, int position) {
    this.area = area;
    this.size = size;
    this.position = position;
  }

  @Override
  public int words() {
    return size;
  }

  /** Orders by size. */
  @Override
  public int compareTo(StackSlot other) {
    return Integer.compare(size, other.size);
  }

  /** Returns whether two spill slots or arguments start at the same word. */
  public boolean sharesWordWith(Storage other) {
    return other instanceof StackSlot slot && slot.area == area && slot.position == position;
  }

  public Address address() {
    return new Address(this, 0);
  }
}
