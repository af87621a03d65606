package dev.plover.lc4.c.emit;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Binding;
import dev.plover.lc4.c.ir.CallingConvention;
import dev.plover.lc4.c.ir.SourcePoint;
import dev.plover.lc4.c.ir.StackSlot;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.Opcode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects a function's instructions, and knows what the condition flags say after them. */
final class InstructionBuffer {
  /** A word below the stack pointer that holds nothing, except just after a call. */
  static final int SCRATCH = -1;

  final List<MachineInstruction> lines = new ArrayList<>();
  SourcePoint position;

  /** Where the tracked variables are now. */
  List<Binding> bindings = List.of();

  /** The registers that are written. */
  int written;

  /** The comparison that the flags hold the outcome of; writing a register compares it with 0. */
  private @Nullable MachineInstruction flags;

  InstructionBuffer(SourcePoint position) {
    this.position = position;
  }

  MachineInstruction add(Opcode opcode, int... fields) {
    MachineInstruction line = new MachineInstruction(position, opcode, fields);
    line.bindings = bindings;
    lines.add(line);
    if (opcode == Opcode.JSR || opcode == Opcode.JSRR) {
      flags = null;
      forget(CallingConvention.CALLER_SAVED, null);
    } else if (opcode != Opcode.STR
        && opcode != Opcode.JMP
        && opcode != Opcode.JMPR
        && !opcode.isBranch()) {
      written |= 1 << fields[0];
      forget(1 << fields[0], null);
      flags = new MachineInstruction(position, Opcode.CMPI, fields[0], 0);
    }
    return line;
  }

  /** Adds a comparison, unless the flags already hold its outcome. */
  void compare(Opcode opcode, int register, int other) {
    if (flags == null
        || flags.opcode != opcode
        || flags.fields[0] != register
        || flags.fields[1] != other) {
      flags = new MachineInstruction(position, opcode, register, other);
      flags.bindings = bindings;
      lines.add(flags);
    }
  }

  /** Drops the bindings to some registers and a slot, which have just been overwritten. */
  void forget(int registers, @Nullable StackSlot slot) {
    List<Binding> kept = new ArrayList<>();
    for (Binding binding : bindings) {
      Value place = binding.value();
      boolean overwritten =
          place instanceof Temp register
              ? CallingConvention.has(registers, register.id)
              : slot != null
                  && place instanceof Address address
                  && slot.sharesWordWith(address.object());
      if (!overwritten) {
        kept.add(binding);
      }
    }
    bindings = kept.size() == bindings.size() ? bindings : kept;
  }

  MachineInstruction last() {
    return lines.get(lines.size() - 1);
  }

  /** Places a label that is jumped to. */
  void place(MachineInstruction label) {
    lines.add(label);
    flags = null;
  }

  void constant(int register, int value) {
    boolean small = Field.IMM9.fits((short) value);
    add(Opcode.CONST, register, small ? (short) value : value & 0xFF);
    if (!small) {
      add(Opcode.HICONST, register, value >> 8 & 0xFF);
    }
  }

  /** Sets a register to another plus any number, using a third if the two are the same. */
  void sum(int to, int from, int amount, int spare) {
    int first = Math.max(Field.IMM5.min(), Math.min(amount, Field.IMM5.max()));
    if (!Field.IMM5.fits(amount - first)) {
      constant(spare, amount);
      add(Opcode.ADD, to, from, spare);
      return;
    }
    if (first != 0 || to != from) {
      add(Opcode.ADD_IMM, to, from, first);
    }
    if (first != amount) {
      add(Opcode.ADD_IMM, to, to, amount - first);
    }
  }

  /** Loads a word at any distance from a base, which for a long one must not be the destination. */
  void load(int register, int base, int offset) {
    if (Field.IMM6.fits(offset)) {
      add(Opcode.LDR, register, base, offset);
    } else {
      sum(register, base, offset - reach(offset), register);
      add(Opcode.LDR, register, register, reach(offset));
    }
  }

  /** Stores a word at any distance from a base, borrowing a register if it must. */
  MachineInstruction store(int register, int base, int offset) {
    if (Field.IMM6.fits(offset)) {
      return add(Opcode.STR, register, base, offset);
    }
    int borrowed = register != 0 && base != 0 ? 0 : register != 1 && base != 1 ? 1 : 2;
    add(Opcode.STR, borrowed, CallingConvention.STACK, SCRATCH);
    sum(borrowed, base, offset - reach(offset), borrowed);
    MachineInstruction store = add(Opcode.STR, register, borrowed, reach(offset));
    add(Opcode.LDR, borrowed, CallingConvention.STACK, SCRATCH);
    return store;
  }

  private static int reach(int offset) {
    return offset < 0 ? Field.IMM6.min() : Field.IMM6.max();
  }
}
