package dev.plover.lc4.check;

import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import java.util.Arrays;

/**
 * The shadow call stack: what each call in progress must return to and restore. Frames are numbered
 * from 0, the outermost, and are packed in one array so that a call allocates nothing.
 */
final class CallStack {
  /** The call is a TRAP. */
  static final int TRAP = 1;

  /** The caller is C, so the callee must keep R5 and R6. */
  static final int FROM_C = 2;

  /** The callee has a {@link FrameTemplate}. */
  static final int TO_C = 4;

  /** The callee is the library's allocator, and was not called by another part of it. */
  static final int ALLOCATOR = 8;

  /** The host made the call, so there is no instruction at its site. */
  static final int FROM_HOST = 16;

  /** No real stack is this deep, but a program that uses JSR as a jump never returns. */
  static final int MAX_DEPTH = 1 << 15;

  private static final int RETURN_ADDRESS = 0;
  private static final int ENTRY = 1;
  private static final int FLAGS = 2;
  private static final int FRAME_POINTER = 3;
  private static final int STACK_POINTER = 4;
  private static final int SERIAL = 5;
  private static final int FIELDS = 6;

  /** Whether no call was made before the checks began, so that a return needs a frame here. */
  boolean isComplete;

  private char[] frames;
  private int depth;
  private char serials;

  CallStack() {
    frames = new char[16 * FIELDS];
  }

  CallStack(CallStack original) {
    frames = Arrays.copyOf(original.frames, (original.depth + 16) * FIELDS);
    depth = original.depth;
    serials = original.serials;
    isComplete = original.isComplete;
  }

  int depth() {
    return depth;
  }

  /** Returns the number of the innermost frame, or -1 if there is none. */
  int top() {
    return depth - 1;
  }

  void push(int returnAddress, int entry, int flags, int framePointer, int stackPointer) {
    int at = depth++ * FIELDS;
    if (at == frames.length) {
      frames = Arrays.copyOf(frames, 2 * at);
    }
    frames[at + RETURN_ADDRESS] = (char) returnAddress;
    frames[at + ENTRY] = (char) entry;
    frames[at + FLAGS] = (char) flags;
    frames[at + FRAME_POINTER] = (char) framePointer;
    frames[at + STACK_POINTER] = (char) stackPointer;
    frames[at + SERIAL] = ++serials;
  }

  void pop() {
    depth--;
  }

  /** Drops every frame, after which a return may have no call that is known. */
  void forget() {
    isComplete &= depth == 0;
    depth = 0;
  }

  int returnAddress(int frame) {
    return frames[frame * FIELDS + RETURN_ADDRESS];
  }

  /** Returns the address of the instruction that made a call. */
  int site(int frame) {
    return (char) (returnAddress(frame) - 1);
  }

  int entry(int frame) {
    return frames[frame * FIELDS + ENTRY];
  }

  /** Returns whether a frame, which may be -1 for none, has any of some flags. */
  boolean is(int frame, int flags) {
    return frame >= 0 && (frames[frame * FIELDS + FLAGS] & flags) != 0;
  }

  /** Returns the innermost frame that returns to an address, or -1. */
  int returningTo(int address) {
    int frame = top();
    while (frame >= 0 && returnAddress(frame) != address) {
      frame--;
    }
    return frame;
  }

  /** Returns the innermost frame with a serial number, or -1. */
  int withSerial(int serial) {
    int frame = top();
    while (frame >= 0 && serial(frame) != serial) {
      frame--;
    }
    return frame;
  }

  /** Returns the innermost frame that has any of some flags, or -1. */
  int innermost(int flags) {
    int frame = top();
    while (frame >= 0 && !is(frame, flags)) {
      frame--;
    }
    return frame;
  }

  /** Returns R5 as it was at the call. */
  int framePointer(int frame) {
    return frames[frame * FIELDS + FRAME_POINTER];
  }

  /** Returns R6 as it was at the call. */
  int stackPointer(int frame) {
    return frames[frame * FIELDS + STACK_POINTER];
  }

  /** Returns the number that tells this call's variables from those of other calls. */
  int serial(int frame) {
    return frames[frame * FIELDS + SERIAL];
  }

  int bytes() {
    return frames.length * Character.BYTES;
  }

  void write(SnapshotWriter out) {
    out.writeBoolean(isComplete);
    out.writeNumber(serials);
    out.writeNumber(depth);
    for (int i = 0; i < depth * FIELDS; i++) {
      out.writeNumber(frames[i]);
    }
  }

  void read(SnapshotReader in) {
    isComplete = in.readBoolean();
    serials = (char) in.readBelow(1 << 16);
    depth = in.readBelow(MAX_DEPTH + 1);
    frames = new char[(depth + 1) * FIELDS];
    for (int i = 0; i < depth * FIELDS; i++) {
      frames[i] = (char) in.readBelow(1 << 16);
    }
  }
}
