package dev.plover.lc4.c.ir;

/** An object in memory, known by its identity. */
public sealed interface Storage permits Global, StackSlot {
  /** Returns its size, or 0 if that is not known. */
  int words();
}
