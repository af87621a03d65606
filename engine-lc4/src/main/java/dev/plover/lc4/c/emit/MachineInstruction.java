package dev.plover.lc4.c.emit;

import dev.plover.lc4.c.ir.Binding;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.SourcePoint;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.isa.Opcode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One instruction of a function, or a label between two. */
final class MachineInstruction {
  /** Null for a label. With an address as its operand, CONST stands for LEA. */
  final @Nullable Opcode opcode;

  /** The registers and numbers, in the order in which they are written. */
  final int[] fields;

  final SourcePoint position;

  /** What a call or a LEA names. */
  @Nullable Global global;

  /** The label that a jump or a LEA names. */
  @Nullable MachineInstruction target;

  /** Where the tracked variables are just before it. */
  List<Binding> bindings = List.of();

  /** The registers that a call may change. */
  int clobbers;

  /** Whether this is a store that the source asked for, and not the saving of a register. */
  boolean storesData;

  /** Whether this is one of the three XORs that exchange two registers. */
  boolean swaps;

  /** Whether, in a checked function, this leaves the address at which a variable starts. */
  boolean makesAddress;

  /** The variable whose declaration this stands for, in a checked function. */
  @Nullable Symbol declares;

  /** The signed {@code %} that this is the DIV of, if any. */
  @Nullable Position remainder;

  /** The distance from the start of the function. */
  int address;

  MachineInstruction(SourcePoint position, @Nullable Opcode opcode, int... fields) {
    this.position = position;
    this.opcode = opcode;
    this.fields = fields;
  }

  static MachineInstruction label(SourcePoint position) {
    return new MachineInstruction(position, null);
  }

  MachineInstruction referringTo(MachineInstruction label) {
    target = label;
    return this;
  }

  MachineInstruction referringTo(Global object) {
    global = object;
    return this;
  }

  boolean isLea() {
    return opcode == Opcode.CONST && (global != null || target != null);
  }

  int words() {
    return opcode == null ? 0 : isLea() ? 2 : 1;
  }
}
