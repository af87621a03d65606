package dev.plover.lc4.c.optimize;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.FlowGraph;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Access;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Branch;
import dev.plover.lc4.c.ir.Instruction.Call;
import dev.plover.lc4.c.ir.Instruction.Jump;
import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.Instruction.Phi;
import dev.plover.lc4.c.ir.Instruction.Store;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Value numbering over available expressions, in one pass in reverse postorder. It folds constants
 * and branches, and reuses what has been computed, loaded or stored on every path to an
 * instruction. Nothing is carried over a call, since spilling it would cost as much as computing it
 * again. The set of available expressions is bounded, so the pass takes linear time.
 */
final class ValueNumbering {
  /** More than could stay in registers, and few enough to search. */
  private static final int MAX_AVAILABLE = 40;

  /** For each block that can still be reached, the instructions whose values hold at its end. */
  private final Map<BasicBlock, List<Instruction>> availableOut = new HashMap<>();

  private List<Instruction> available = new ArrayList<>();

  private ValueNumbering() {}

  static void run(Procedure procedure) {
    ValueNumbering numbering = new ValueNumbering();
    for (BasicBlock block : procedure.blocks) {
      numbering.visit(block);
    }
    FlowGraph.update(procedure);
    PhiSimplification.simplify(procedure);
  }

  private void visit(BasicBlock block) {
    List<BasicBlock> sources = new ArrayList<>();
    for (BasicBlock from : block.predecessors) {
      if (from.index >= block.index
          || (availableOut.containsKey(from) && Arrays.asList(from.successors()).contains(block))) {
        sources.add(from);
      }
    }
    if (sources.isEmpty() && block.index > 0) {
      return;
    }
    available = availableIn(sources);
    // A block that only later ones lead to may be in a loop that nothing enters any more. There a
    // value can be defined by itself, so its phis are left until unreachable code is gone.
    boolean entered = !Collections.disjoint(availableOut.keySet(), sources);
    List<Instruction> kept = new ArrayList<>();
    for (Instruction instruction : block.instructions) {
      Interrupts.check();
      PhiSimplification.resolveOperands(instruction);
      if (instruction instanceof Phi phi) {
        PhiSimplification.keepOnly(phi, sources);
        if (entered) {
          PhiSimplification.replaceIfTrivial(phi);
        }
      } else if (instruction instanceof Binary binary) {
        compute(binary, kept);
      } else if (instruction instanceof Access access) {
        access(access);
      } else if (instruction instanceof Call) {
        available.clear();
      }
      if (instruction.result == null || instruction.result.replacement == null) {
        kept.add(instruction);
      }
    }
    block.instructions = kept;
    if (block.exit() instanceof Branch branch) {
      AlgebraicSimplification.simplify(branch, block);
      BasicBlock target = branch.targetFor(branch.operands[0], branch.operands[1]);
      if (target != null) {
        Jump jump = new Jump(branch.position, target);
        jump.standBefore(branch);
        block.setExit(jump);
      }
    }
    availableOut.put(block, available);
  }

  private List<Instruction> availableIn(List<BasicBlock> sources) {
    List<Instruction> shared = null;
    for (BasicBlock source : sources) {
      List<Instruction> known = availableOut.getOrDefault(source, List.of());
      if (shared == null) {
        shared = new ArrayList<>(known);
      } else {
        shared.retainAll(known);
      }
    }
    return shared == null ? new ArrayList<>() : shared;
  }

  private void compute(Binary binary, List<Instruction> earlierInBlock) {
    Value known = AlgebraicSimplification.simplify(binary);
    for (int i = available.size() - 1; i >= 0 && known == null; i--) {
      if (available.get(i) instanceof Binary earlier && isSame(earlier, binary)) {
        known = earlier.result;
        if (binary.remainder != null
            && earlier.remainder == null
            && earlierInBlock.contains(earlier)) {
          earlier.remainder = binary.remainder;
        }
      }
    }
    replaceOrRecord(binary, known);
  }

  private static boolean isSame(Binary a, Binary b) {
    Value[] x = a.operands;
    Value[] y = b.operands;
    return a.op == b.op
        && (Arrays.equals(x, y)
            || (a.op.isCommutative() && x[0].equals(y[1]) && x[1].equals(y[0])));
  }

  private void access(Access access) {
    if (access.operands[0] instanceof Address address) {
      access.operands[0] = address.plus(-address.offset());
      access.offset = (short) (access.offset + address.offset());
      access.object = address.object();
    }
    // A fixed address is probably a device's, whether or not the program says volatile.
    access.isVolatile |= access.operands[0] instanceof IntConstant;
    Value known = null;
    for (int i = available.size() - 1; i >= 0; i--) {
      if (!(available.get(i) instanceof Access earlier)) {
        continue;
      }
      if (access instanceof Store && earlier.mayOverlap(access)) {
        available.remove(i);
      } else if (earlier.operands[0].equals(access.operands[0])
          && earlier.offset == access.offset
          && access instanceof Load) {
        known = earlier instanceof Store ? earlier.operands[1] : earlier.result;
      }
    }
    if (!access.isVolatile) {
      replaceOrRecord(access, known);
    }
  }

  private void replaceOrRecord(Instruction instruction, @Nullable Value known) {
    if (known != null) {
      instruction.target().replacement = known;
      return;
    }
    if (available.size() == MAX_AVAILABLE) {
      available.remove(0);
    }
    available.add(instruction);
  }
}
