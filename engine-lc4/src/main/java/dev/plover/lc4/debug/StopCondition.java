package dev.plover.lc4.debug;

import dev.plover.api.lc4.Step;
import dev.plover.lc4.machine.state.ShadowStack;
import java.util.BitSet;

/** What ends a forward motion. Depths count the calls in progress, as the motion's tracker does. */
interface StopCondition {
  /**
   * The bounds within which a condition cannot be met, so that no instruction need be observed.
   *
   * @param minDepth the fewest calls that may be in progress
   * @param stops the instructions that must not run
   */
  record Fence(int minDepth, BitSet stops) {}

  /** Is asked after each instruction that is observed. */
  boolean isMetBy(Step step, int depth);

  /** Is asked after a run within the {@link #fence}. */
  default boolean isMetAt(int pc, int depth) {
    return false;
  }

  Fence fence(int pc, ShadowStack calls);

  /** Running one instruction. */
  record AnyInstruction() implements StopCondition {
    @Override
    public boolean isMetBy(Step step, int depth) {
      return true;
    }

    @Override
    public Fence fence(int pc, ShadowStack calls) {
      BitSet here = new BitSet();
      here.set(pc);
      return new Fence(0, here);
    }
  }

  /**
   * Coming back from a call, by a return or by a jump from another function.
   *
   * @param site the address of the call
   * @param callerDepth the depth before it
   * @param jumpsBack the jumps from other functions to the word after it
   */
  record ReturnFrom(int site, int callerDepth, BitSet jumpsBack) implements StopCondition {
    ReturnFrom(int site, int callerDepth, FunctionTable functions) {
      this(site, callerDepth, functions.jumpsInto(site + 1));
    }

    @Override
    public boolean isMetBy(Step step, int depth) {
      return depth <= callerDepth
          || (step.nextPc() == site + 1 && (step.pc() == site || jumpsBack.get(step.pc())));
    }

    @Override
    public Fence fence(int pc, ShadowStack calls) {
      return new Fence(callerDepth + 1, jumpsBack);
    }
  }
}
