package dev.plover.lc4.program.cinfo;

/** Where a value is, just before some instruction runs. */
public sealed interface ValueLocation {
  /** At a fixed address. */
  record Absolute(int address) implements ValueLocation {}

  /** On the stack, at a distance from the {@linkplain FrameRule#base frame's base}. */
  record InFrame(int offset) implements ValueLocation {}

  /** In a register. This is of no use in an outer frame, whose callee may have changed it. */
  record InRegister(int register) implements ValueLocation {}

  /** Nowhere, but known to be this word, from 0 to xFFFF. */
  record Known(int word) implements ValueLocation {}
}
