package dev.plover.lc4.debug;

import dev.plover.api.lc4.Pause.Reason;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.lc4.Step;
import dev.plover.api.lc4.StepObserver;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A run backwards to the last start of a source line in a call that is still in progress.
 *
 * <p>Depths count from the start of the interval that is being replayed. A monotonic stack holds
 * the last start of a line at each depth, and a return pops those of the call that it ends.
 */
final class ReverseLine extends ReverseMotion implements StepObserver {
  private record LineStart(long count, int depth) {}

  private final LineTable lines;
  private final long now;
  private final Deque<LineStart> starts = new ArrayDeque<>();
  private int depth;
  private int leastDepth;

  /** The least depth from the end of this interval until now, counted from that end. */
  private int leastDepthLater;

  ReverseLine(History history, LineTable lines) {
    super(history);
    this.lines = lines;
    this.now = replica.instructions();
  }

  @Override
  long search(long budget) {
    replica.addObserver(this);
    try {
      return history.replay(replica, budget).instructions();
    } finally {
      replica.removeObserver(this);
    }
  }

  @Override
  public void onStep(Step step) {
    Opcode opcode = Opcode.of(step.word());
    int site = step.nextPc() - 1;
    SourceLine previous = lines.stopAt(step.pc());
    if (opcode.isCall()) {
      depth++;
      previous = null;
    } else if ((opcode == Opcode.JMPR || opcode == Opcode.RTI) && isCall(site)) {
      leastDepth = Math.min(leastDepth, --depth);
      previous = lines.stopAt(site);
      dropDeeperThan(depth);
    }
    SourceLine line = lines.stopAt(step.nextPc());
    if (line != null && !line.equals(previous) && replica.instructions() < now) {
      dropDeeperThan(depth - 1);
      starts.push(new LineStart(replica.instructions(), depth));
    }
  }

  @Override
  @Nullable RewindMotion lastFound() {
    dropDeeperThan(depth + leastDepthLater);
    if (!starts.isEmpty()) {
      return new RewindMotion(history, starts.element().count(), PauseResult.of(Reason.ARRIVED));
    }
    leastDepthLater = Math.min(leastDepth, depth + leastDepthLater);
    depth = 0;
    leastDepth = 0;
    return null;
  }

  private boolean isCall(int address) {
    return address >= 0 && MemoryMap.isCode(address) && Opcode.of(replica.memory(address)).isCall();
  }

  private void dropDeeperThan(int limit) {
    while (!starts.isEmpty() && starts.element().depth() > limit) {
      starts.pop();
    }
  }
}
