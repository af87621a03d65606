package dev.plover.lc4.machine.jit;

import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.interpreter.ExecutionEngine;
import dev.plover.lc4.machine.interpreter.Interpreter;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * When to translate, and how much at once. An engine has no clock, so times are counted in the
 * instructions that the interpreter would execute in them.
 *
 * @param startAfter the time to interpret before even profiling, so that a run which could not earn
 *     back the loading of the translator never loads it
 * @param hotness the time that a loop or a function must have taken to become a unit's entry
 * @param translationCost the time that the running thread loses for each instruction translated; 0
 *     turns off all weighing of costs
 * @param unitSize the most instructions in one unit
 * @param maxDepth the most units on the JVM's stack
 * @param executor where to translate, or null for the running thread
 */
public record JitPolicy(
    int startAfter,
    int hotness,
    int translationCost,
    int unitSize,
    int maxDepth,
    @Nullable Executor executor)
    implements ExecutionEngine.Factory {
  private static final int UNIT_SIZE = 400;

  /** At well under a kilobyte a level, this fits the smallest stack that a JVM allows a thread. */
  private static final int MAX_DEPTH = 200;

  private static final int HOTNESS = 100_000;

  // Loading the translator takes about a quarter as long as interpreting so many instructions.
  private static final int START = 32_000_000;
  private static final int COST = 3_000;

  // Another thread still takes time from this one, and from HotSpot as it compiles the interpreter.
  private static final int BACKGROUND_START = 12_000_000;
  private static final int BACKGROUND_COST = 1_500;

  public static final JitPolicy DEFAULT =
      new JitPolicy(START, HOTNESS, COST, UNIT_SIZE, MAX_DEPTH, null);

  public static JitPolicy inBackground(Executor executor) {
    return new JitPolicy(
        BACKGROUND_START, HOTNESS, BACKGROUND_COST, UNIT_SIZE, MAX_DEPTH, executor);
  }

  /** Returns a policy that translates almost at once, whether or not that pays. */
  public static JitPolicy eager(int hotness, int unitSize, int maxDepth) {
    return new JitPolicy(0, hotness, 0, unitSize, maxDepth, null);
  }

  @Override
  public ExecutionEngine create(Interpreter interpreter) {
    // Each instruction that a probe is asked about leaves the interpreter's fast loop.
    int slowdown =
        (interpreter.isProbed(Opcode.LDR) ? 2 : 1)
            * (interpreter.isProbed(Opcode.STR) ? 2 : 1)
            * (interpreter.isProbed(Opcode.JSR) ? 2 : 1);
    return new Jit(
        interpreter,
        new JitPolicy(
            startAfter / slowdown,
            hotness,
            translationCost / slowdown,
            unitSize,
            maxDepth,
            executor));
  }
}
