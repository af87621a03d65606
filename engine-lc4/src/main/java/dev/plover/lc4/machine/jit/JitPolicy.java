package dev.plover.lc4.machine.jit;

import dev.plover.lc4.machine.interpreter.ExecutionEngine;
import dev.plover.lc4.machine.interpreter.Interpreter;

/**
 * When to translate, and how much at once.
 *
 * @param startAfter the instructions to interpret before even counting, so that a short program
 *     never loads the translator
 * @param hotBlock how often a block is interpreted before it becomes the entry of a unit
 * @param hotCall the same for a block that is called, which is the best place for an entry
 * @param unitSize the most instructions in one unit
 */
public record JitPolicy(int startAfter, int hotBlock, int hotCall, int unitSize)
    implements ExecutionEngine.Factory {
  public static final JitPolicy DEFAULT = new JitPolicy(100_000, 4_000, 100, 400);

  @Override
  public ExecutionEngine create(Interpreter interpreter) {
    return new Jit(interpreter, this);
  }
}
