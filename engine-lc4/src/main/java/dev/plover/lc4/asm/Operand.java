package dev.plover.lc4.asm;

import dev.plover.lc4.asm.Token.Kind;

/** What may stand in one place after a mnemonic or directive. */
public enum Operand {
  REGISTER("a register"),
  NUMBER("a number"),
  LABEL("a label"),
  CONSTANT("the name of a .CONST"),
  STRING("a string in double quotes"),
  VALUE("a number or a label");

  private final String description;

  Operand(String description) {
    this.description = description;
  }

  String description() {
    return description;
  }

  boolean accepts(Kind kind) {
    return switch (this) {
      case REGISTER -> kind == Kind.REGISTER;
      case NUMBER -> kind == Kind.NUMBER;
      case LABEL, CONSTANT -> kind == Kind.LABEL;
      case STRING -> kind == Kind.STRING;
      case VALUE -> kind == Kind.NUMBER || kind == Kind.LABEL || kind == Kind.SUM;
    };
  }
}
