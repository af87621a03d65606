package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.SIZE;

import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The shadow call stack. */
final class CallStack {
  /** No real stack is this deep, but a program that uses JSR as a jump never returns. */
  static final int MAX_DEPTH = 1 << 15;

  /** Whether no call was made before the checks began, so that a return needs a frame here. */
  boolean isComplete;

  private @Nullable ShadowFrame top;
  private int depth;
  private char serials;

  CallStack() {}

  CallStack(CallStack original) {
    isComplete = original.isComplete;
    top = original.top;
    depth = original.depth;
    serials = original.serials;
  }

  int depth() {
    return depth;
  }

  /** Returns the innermost frame, if there is one. */
  @Nullable ShadowFrame top() {
    return top;
  }

  /** Returns the innermost frame that passes a test, if one does. */
  @Nullable ShadowFrame innermost(Predicate<ShadowFrame> test) {
    ShadowFrame frame = top;
    while (frame != null && !test.test(frame)) {
      frame = frame.caller;
    }
    return frame;
  }

  ShadowFrame push(
      @Nullable FrameTemplate template,
      int returnAddress,
      int entry,
      int flags,
      int framePointer,
      int stackPointer) {
    depth++;
    top =
        new ShadowFrame(
            top, template, returnAddress, entry, flags, framePointer, stackPointer, ++serials);
    return top;
  }

  /** Takes off the innermost frame, which must be the one given. */
  void pop(ShadowFrame frame) {
    top = frame.caller;
    depth--;
  }

  /** Drops every frame, after which a return may have no call that is known. */
  void forget() {
    isComplete &= top == null;
    top = null;
    depth = 0;
  }

  /** Writes the frames from the outermost in. */
  void write(SnapshotWriter out) {
    out.writeBoolean(isComplete);
    out.writeNumber(serials);
    out.writeNumber(depth);
    Deque<ShadowFrame> frames = new ArrayDeque<>();
    for (ShadowFrame frame = top; frame != null; frame = frame.caller) {
      frames.push(frame);
    }
    for (ShadowFrame frame : frames) {
      out.writeNumber(frame.returnAddress);
      out.writeNumber(frame.entry);
      out.writeNumber(frame.flags);
      out.writeNumber(frame.framePointer);
      out.writeNumber(frame.stackPointer);
      out.writeNumber(frame.serial);
    }
  }

  void read(SnapshotReader in, ProgramFacts facts) {
    isComplete = in.readBoolean();
    serials = (char) in.readBelow(SIZE);
    depth = in.readBelow(MAX_DEPTH + 1);
    for (int i = 0; i < depth; i++) {
      int returnAddress = in.readBelow(SIZE);
      int entry = in.readBelow(SIZE);
      int flags = in.readBelow(SIZE);
      int framePointer = in.readBelow(SIZE);
      int stackPointer = in.readBelow(SIZE);
      int serial = in.readBelow(SIZE);
      top =
          new ShadowFrame(
              top,
              facts.frameAt(entry),
              returnAddress,
              entry,
              flags,
              framePointer,
              stackPointer,
              serial);
    }
  }
}
