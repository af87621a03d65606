package dev.plover.lc4.c.emit;

import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.isa.Opcode;
import org.jspecify.annotations.Nullable;

/** One instruction of a function, or a label between two. */
final class Line {
  /** Null for a label. With an address as its operand, CONST stands for LEA. */
  final @Nullable Opcode opcode;

  /** The registers and numbers, in the order in which they are written. */
  final int[] fields;

  final Position position;

  /** What a call or a LEA names. */
  @Nullable Global global;

  /** The label that a jump or a LEA names. */
  @Nullable Line target;

  /** The distance from the start of the function. */
  int address;

  Line(Position position, @Nullable Opcode opcode, int... fields) {
    this.position = position;
    this.opcode = opcode;
    this.fields = fields;
  }

  static Line label(Position position) {
    return new Line(position, null);
  }

  Line naming(Line label) {
    target = label;
    return this;
  }

  Line naming(Global object) {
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
