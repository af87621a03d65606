package dev.plover.lc4.c.optimise;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Constant;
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
 * Folds constants and branches, and reuses what has been computed, loaded or stored on every path
 * to an instruction. Nothing is carried over a call, since keeping it would cost as much.
 */
final class ValueNumbering {
  /** More than could stay in registers, and few enough to search. */
  private static final int MAX_FACTS = 40;

  /** For each block that can still be reached, the instructions whose values hold at its end. */
  private final Map<Block, List<Instruction>> factsAtEnd = new HashMap<>();

  private List<Instruction> facts = new ArrayList<>();

  private ValueNumbering() {}

  static void run(Procedure procedure) {
    ValueNumbering numbering = new ValueNumbering();
    for (Block block : procedure.blocks) {
      numbering.visit(block);
    }
    FlowGraph.update(procedure);
    Phis.simplify(procedure);
  }

  private void visit(Block block) {
    List<Block> sources = new ArrayList<>();
    for (Block from : block.predecessors) {
      if (from.index >= block.index
          || (factsAtEnd.containsKey(from) && Arrays.asList(from.successors()).contains(block))) {
        sources.add(from);
      }
    }
    if (sources.isEmpty() && block.index > 0) {
      return;
    }
    facts = sharedFacts(sources);
    // A block that only later ones lead to may be in a loop that nothing enters any more. There a
    // value can be defined by itself, so its phis are left until unreachable code is gone.
    boolean entered = !Collections.disjoint(factsAtEnd.keySet(), sources);
    List<Instruction> kept = new ArrayList<>();
    for (Instruction instruction : block.instructions) {
      Phis.resolveOperands(instruction);
      if (instruction instanceof Phi phi) {
        Phis.keepOnly(phi, sources);
        if (entered) {
          Phis.replaceIfTrivial(phi);
        }
      } else if (instruction instanceof Binary binary) {
        compute(binary);
      } else if (instruction instanceof Access access) {
        access(access);
      } else if (instruction instanceof Call) {
        facts.clear();
      }
      if (instruction.result == null || instruction.result.replacement == null) {
        kept.add(instruction);
      }
    }
    block.instructions = kept;
    if (block.exit() instanceof Branch branch) {
      Algebra.simplify(branch, block);
      Block target = branch.targetFor(branch.operands[0], branch.operands[1]);
      block.setExit(target == null ? branch : new Jump(branch.position, target));
    }
    factsAtEnd.put(block, facts);
  }

  private List<Instruction> sharedFacts(List<Block> sources) {
    List<Instruction> shared = null;
    for (Block source : sources) {
      List<Instruction> known = factsAtEnd.getOrDefault(source, List.of());
      if (shared == null) {
        shared = new ArrayList<>(known);
      } else {
        shared.retainAll(known);
      }
    }
    return shared == null ? new ArrayList<>() : shared;
  }

  private void compute(Binary binary) {
    Value known = Algebra.simplify(binary);
    for (int i = facts.size() - 1; i >= 0 && known == null; i--) {
      if (facts.get(i) instanceof Binary earlier && isSame(earlier, binary)) {
        known = earlier.result;
      }
    }
    settle(binary, known);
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
    access.isVolatile |= access.operands[0] instanceof Constant;
    Value known = null;
    for (int i = facts.size() - 1; i >= 0; i--) {
      if (!(facts.get(i) instanceof Access earlier)) {
        continue;
      }
      if (access instanceof Store && earlier.mayOverlap(access)) {
        facts.remove(i);
      } else if (earlier.operands[0].equals(access.operands[0])
          && earlier.offset == access.offset
          && access instanceof Load) {
        known = earlier instanceof Store ? earlier.operands[1] : earlier.result;
      }
    }
    if (!access.isVolatile) {
      settle(access, known);
    }
  }

  private void settle(Instruction instruction, @Nullable Value known) {
    if (known != null) {
      instruction.target().replacement = known;
      return;
    }
    if (facts.size() == MAX_FACTS) {
      facts.remove(0);
    }
    facts.add(instruction);
  }
}
