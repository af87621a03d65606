package dev.plover.lc4.c.optimize;

import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Instruction.Copy;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Instruction.Return;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.LoopAnalysis;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.StackSlot;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Bottom-up inlining: replaces calls by the bodies of small functions that have been compiled
 * already. A budget for the whole file bounds the work.
 */
public final class Inliner {
  /** What a call costs beside its arguments, and a function beside its body. */
  private static final int CALL_WORDS = 4;

  private static final int MAX_GROWTH_IN_LOOP = 32;
  private static final int MAX_GROWTH_IF_HOT = 6;
  private static final int MAX_GROWTH_IF_ASKED = 16;
  private static final int MAX_GROWTH_OF_CALLER = 96;
  private static final int MAX_WORDS = 400;
  private static final int MAX_INSTRUCTIONS = 1500;
  private static final int MAX_LOCAL_WORDS = 8;

  /** A function's code as it was before optimization, which is the form that a caller is in. */
  public static final class Body {
    private final Procedure code;
    private final boolean loops;
    private int words;

    private Body(Procedure original) {
      code = new Procedure(original.function, original.start, original.end, true);
      ProcedureCloner splice = new ProcedureCloner(original, code);
      code.blocks = splice.blocks();
      loops = !LoopAnalysis.find(original).isEmpty();
      for (Temp parameter : original.parameters) {
        code.parameters.add(splice.copyOf(parameter));
      }
    }
  }

  private final Map<Global, Body> bodies = new HashMap<>();
  private final Set<Global> usedOnce;
  private final CallFrequency frequencies;
  private final boolean mayGrow;

  /** The instructions that may yet be copied: many times what fits in memory. */
  private int budget = 10 * MemoryMap.CODE_SIZE;

  /**
   * Starts with no bodies.
   *
   * @param usedOnce the functions of which nothing is left once their one call is inlined
   * @param mayGrow whether inlining may make the code larger
   */
  public Inliner(Set<Global> usedOnce, CallFrequency frequencies, boolean mayGrow) {
    this.frequencies = frequencies;
    this.usedOnce = usedOnce;
    this.mayGrow = mayGrow;
  }

  /** Returns a copy to {@link #offer} later, or null if the procedure cannot be inlined. */
  public static @Nullable Body bodyOf(Procedure procedure) {
    int localWords = 0;
    for (StackSlot local : procedure.locals) {
      localWords += local.size;
    }
    boolean suits =
        procedure.optimized
            && !procedure.addressesArguments
            && localWords <= MAX_LOCAL_WORDS
            && procedure.instructions().size() <= MAX_INSTRUCTIONS;
    return suits ? new Body(procedure) : null;
  }

  /** Makes a body available, now that it is known how many words it compiles to. */
  public void offer(Body body, int words) {
    body.words = words;
    if (words <= MAX_WORDS) {
      bodies.put(body.code.function, body);
    }
  }

  /** Inlines the calls that are worth it. */
  public void expand(Procedure caller) {
    LoopAnalysis.find(caller);
    int allowance = MAX_GROWTH_OF_CALLER;
    int floor = Math.max(0, budget - 4 * MAX_INSTRUCTIONS);
    List<BasicBlock> blocks = new ArrayList<>();
    for (BasicBlock block : caller.blocks) {
      List<Instruction> instructions = block.instructions;
      block.instructions = new ArrayList<>();
      blocks.add(block);
      for (Instruction instruction : instructions) {
        Body body = instruction instanceof Call call ? bodyFor(call) : null;
        int growth = body == null ? 0 : growthOf(body);
        if (body != null
            && budget > floor
            && growth <= Math.min(allowance, limitFor(body, caller, block))) {
          allowance -= Math.max(growth, 0);
          budget -= body.code.instructions().size();
          splice(body.code, instruction, caller, blocks);
        } else {
          blocks.get(blocks.size() - 1).instructions.add(instruction);
        }
      }
    }
    caller.blocks = blocks;
    FlowGraph.update(caller);
  }

  private @Nullable Body bodyFor(Call call) {
    Body body = call.argumentsStored ? null : bodies.get(call.callee());
    return body != null && body.code.parameters.size() == call.operands.length - 1 ? body : null;
  }

  private int growthOf(Body body) {
    return usedOnce.contains(body.code.function)
        ? 0
        : body.words - CALL_WORDS - 2 * body.code.parameters.size();
  }

  private int limitFor(Body body, Procedure caller, BasicBlock site) {
    if (!mayGrow) {
      return 0;
    }
    int asked = body.code.function.symbol.inline ? MAX_GROWTH_IF_ASKED : 0;
    // A callee with a loop runs so long that the call itself hardly matters.
    boolean pays = frequencies.isHot(caller, site) && !body.loops;
    return Math.max(asked, !pays ? 0 : site.loop != null ? MAX_GROWTH_IN_LOOP : MAX_GROWTH_IF_HOT);
  }

  private static void splice(
      Procedure callee, Instruction call, Procedure caller, List<BasicBlock> blocks) {
    ProcedureCloner splice = new ProcedureCloner(callee, caller);
    List<BasicBlock> body = splice.blocks();
    List<Instruction> before = blocks.get(blocks.size() - 1).instructions;
    for (int i = 0; i < callee.parameters.size(); i++) {
      before.add(
          new Copy(call.position, splice.copyOf(callee.parameters.get(i)), call.operands[i + 1]));
    }
    before.add(new Jump(call.position, body.get(0)));
    BasicBlock after = new BasicBlock();
    for (BasicBlock block : body) {
      if (block.exit() instanceof Return exit) {
        if (call.result != null) {
          block.append(
              new Copy(
                  exit.position,
                  call.result,
                  exit.operands.length == 0 ? IntConstant.ZERO : exit.operands[0]));
        }
        block.setExit(new Jump(exit.position, after));
      }
    }
    blocks.addAll(body);
    blocks.add(after);
  }
}
