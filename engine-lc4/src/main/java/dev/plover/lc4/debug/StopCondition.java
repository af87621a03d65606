package dev.plover.lc4.debug;

import static dev.plover.lc4.isa.Registers.LINK_REGISTER;

import dev.plover.api.lc4.SourceLine;
import dev.plover.api.lc4.Step;
import dev.plover.lc4.isa.Opcode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What ends a forward motion. It is asked once after each instruction, in order. */
@FunctionalInterface
interface StopCondition {
  boolean isMetBy(Step step);

  static StopCondition oneInstruction() {
    return step -> true;
  }

  static StopCondition address(int address) {
    return step -> step.nextPc() == address;
  }

  /**
   * Returns the condition of having left the innermost of some calls, which are given innermost
   * first.
   */
  static StopCondition returnFrom(List<Integer> callSites) {
    CallTracker calls = new CallTracker();
    calls.startWith(callSites);
    return step -> {
      calls.onStep(step);
      return calls.depth() < callSites.size();
    };
  }

  /** Reaching another source line, or the same one in another call. */
  final class AnotherLine implements StopCondition {
    private final CallTracker calls = new CallTracker();
    private final LineTable lines;
    private final boolean entersCalls;
    private @Nullable SourceLine leaving;

    AnotherLine(LineTable lines, int pc, boolean entersCalls) {
      this.lines = lines;
      this.leaving = lines.stopAt(pc);
      // Start-up code has no lines, and stepping over its call would run the whole program.
      this.entersCalls = entersCalls || leaving == null;
    }

    @Override
    public boolean isMetBy(Step step) {
      if (calls.depth() == 0 && step.word() == Opcode.JMPR.encode(LINK_REGISTER)) {
        leaving = null;
      }
      calls.onStep(step);
      SourceLine line = lines.stopAt(step.nextPc());
      return line != null && (calls.depth() > 0 ? entersCalls : !line.equals(leaving));
    }
  }
}
