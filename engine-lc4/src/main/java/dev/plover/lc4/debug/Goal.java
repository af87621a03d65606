package dev.plover.lc4.debug;

import static dev.plover.lc4.isa.Registers.LINK_REGISTER;

import dev.plover.api.lc4.SourceLine;
import dev.plover.api.lc4.Step;
import dev.plover.lc4.isa.Opcode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a forward motion is going. It is asked once after each instruction, in order. */
@FunctionalInterface
interface Goal {
  boolean reachedBy(Step step);

  static Goal oneInstruction() {
    return step -> true;
  }

  static Goal address(int address) {
    return step -> step.nextPc() == address;
  }

  /** Returns the goal of leaving the innermost of some calls, which are given innermost first. */
  static Goal returnFrom(List<Integer> callSites) {
    CallTracker calls = new CallTracker();
    calls.startWith(callSites);
    return step -> {
      calls.onStep(step);
      return calls.depth() < callSites.size();
    };
  }

  /** Reaching another source line, or the same one in another call. */
  final class AnotherLine implements Goal {
    private final CallTracker calls = new CallTracker();
    private final SourceLines lines;
    private final boolean entersCalls;
    private @Nullable SourceLine leaving;

    AnotherLine(SourceLines lines, int pc, boolean entersCalls) {
      this.lines = lines;
      this.leaving = lines.stopAt(pc);
      // Start-up code has no lines, and stepping over its call would run the whole program.
      this.entersCalls = entersCalls || leaving == null;
    }

    @Override
    public boolean reachedBy(Step step) {
      if (calls.depth() == 0 && step.word() == Opcode.JMPR.encode(LINK_REGISTER)) {
        leaving = null;
      }
      calls.onStep(step);
      SourceLine line = lines.stopAt(step.nextPc());
      return line != null && (calls.depth() > 0 ? entersCalls : !line.equals(leaving));
    }
  }
}
