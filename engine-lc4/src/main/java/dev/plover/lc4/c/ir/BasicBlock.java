package dev.plover.lc4.c.ir;

import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Instruction.Terminator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Instructions that run in order, of which the last, and only the last, is an exit. */
public final class BasicBlock {
  public List<Instruction> instructions = new ArrayList<>();

  /** Kept by {@link FlowGraph#update}, as is the index. */
  public final List<BasicBlock> predecessors = new ArrayList<>(2);

  public int index;

  /** The innermost loop around it. Kept by {@link LoopAnalysis#find}, as is the frequency. */
  public @Nullable CfgLoop loop;

  /** How many times it is expected to run in one call of its procedure. */
  public double frequency = 1;

  public Terminator exit() {
    return (Terminator) instructions.get(instructions.size() - 1);
  }

  public BasicBlock[] successors() {
    return exit().targets;
  }

  public void setExit(Terminator exit) {
    instructions.set(instructions.size() - 1, exit);
  }

  /** Adds an instruction just before the exit. */
  public void append(Instruction instruction) {
    instructions.add(instructions.size() - 1, instruction);
  }

  /** Returns whether all that it does is jump. */
  public boolean isEmpty() {
    return instructions.size() == 1 && exit() instanceof Jump;
  }

  /** Returns whether the edge to a successor leaves a loop. */
  public boolean leavesLoopFor(BasicBlock successor) {
    return loop != null && !loop.contains(successor);
  }

  /** Returns how many times the edge to a successor is expected to be taken. */
  public double frequencyTo(BasicBlock successor) {
    BasicBlock[] successors = successors();
    if (successors.length == 1) {
      return frequency;
    }
    boolean leaves = leavesLoopFor(successor);
    if (leaves == leavesLoopFor(successors[successors[0] == successor ? 1 : 0])) {
      return frequency / 2;
    }
    return frequency * (leaves ? 1 : LoopAnalysis.ITERATIONS - 1) / LoopAnalysis.ITERATIONS;
  }

  /** Sends every edge that goes to one block to another. */
  public void redirect(BasicBlock from, BasicBlock to) {
    BasicBlock[] targets = successors();
    for (int i = 0; i < targets.length; i++) {
      if (targets[i] == from) {
        targets[i] = to;
      }
    }
  }
}
