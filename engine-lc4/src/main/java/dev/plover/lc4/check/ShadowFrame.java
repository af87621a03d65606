package dev.plover.lc4.check;

import org.jspecify.annotations.Nullable;

/** A call in progress: what it must return to and restore. Immutable, so forks share it. */
final class ShadowFrame {
  /** The call is a TRAP. */
  static final int TRAP = 1;

  /** The caller is C, so the callee must keep R5 and R6. */
  static final int FROM_C = 2;

  /** The callee has a {@link #template}. */
  static final int TO_C = 4;

  /** The callee is the library's allocator, and was not called by another part of it. */
  static final int ALLOCATOR = 8;

  /** The host made the call, so there is no instruction at its site. */
  static final int FROM_HOST = 16;

  final @Nullable ShadowFrame caller;
  final @Nullable FrameTemplate template;
  final int returnAddress;
  final int entry;
  final int flags;

  /** R5 as it was at the call. */
  final int framePointer;

  /** R6 as it was at the call, which is the base of a C function's frame. */
  final int stackPointer;

  /** Tells this call's variables from those of other calls. */
  final int serial;

  ShadowFrame(
      @Nullable ShadowFrame caller,
      @Nullable FrameTemplate template,
      int returnAddress,
      int entry,
      int flags,
      int framePointer,
      int stackPointer,
      int serial) {
    this.caller = caller;
    this.template = template;
    this.returnAddress = returnAddress;
    this.entry = entry;
    this.flags = flags;
    this.framePointer = framePointer;
    this.stackPointer = stackPointer;
    this.serial = serial;
  }

  /** Returns the address of the instruction that made the call. */
  int site() {
    return (char) (returnAddress - 1);
  }

  /** Returns whether it has any of some flags. */
  boolean is(int someFlags) {
    return (flags & someFlags) != 0;
  }
}
