package dev.plover.lc4.c.optimize;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Instruction.Access;
import dev.plover.lc4.c.ir.Instruction.Terminator;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.StackSlot;
import dev.plover.lc4.c.ir.Storage;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A copy of a procedure's blocks, with temps and slots of its own. */
final class ProcedureCloner {
  private final Map<BasicBlock, BasicBlock> blocks = new LinkedHashMap<>();
  private final Map<Temp, Temp> temps = new HashMap<>();
  private final Map<Storage, Storage> slots = new HashMap<>();

  /** Copies a procedure for use in another, which gets room for its slots. */
  ProcedureCloner(Procedure original, Procedure host) {
    for (StackSlot local : original.locals) {
      slots.put(local, host.newLocal(local.size));
    }
    slots.put(original.outgoing, host.outgoing);
    host.reserveOutgoing(original.outgoing.size);
    for (BasicBlock block : original.blocks) {
      blocks.put(block, new BasicBlock());
    }
    for (Map.Entry<BasicBlock, BasicBlock> entry : blocks.entrySet()) {
      for (Instruction instruction : entry.getKey().instructions) {
        entry.getValue().instructions.add(translate(instruction.duplicate()));
      }
    }
  }

  /** Returns the copied blocks, the entry first. */
  List<BasicBlock> blocks() {
    return new ArrayList<>(blocks.values());
  }

  /** Returns the copy of a temp, which has no home. */
  Temp copyOf(Temp original) {
    Temp copy = temps.get(original);
    if (copy == null) {
      copy = new Temp();
      temps.put(original, copy);
    }
    return copy;
  }

  private Instruction translate(Instruction instruction) {
    Value[] operands = instruction.operands;
    for (int i = 0; i < operands.length; i++) {
      if (operands[i] instanceof Temp temp) {
        operands[i] = copyOf(temp);
      } else if (operands[i] instanceof Address address) {
        operands[i] =
            new Address(slots.getOrDefault(address.object(), address.object()), address.offset());
      }
    }
    if (instruction.result != null) {
      instruction.result = copyOf(instruction.result);
    }
    if (instruction instanceof Access access && access.object != null) {
      access.object = slots.getOrDefault(access.object, access.object);
    } else if (instruction instanceof Terminator exit) {
      for (int i = 0; i < exit.targets.length; i++) {
        exit.targets[i] = requireNonNull(blocks.get(exit.targets[i]));
      }
    }
    return instruction;
  }
}
