package dev.plover.lc4.asm;

import dev.plover.lc4.asm.AsmToken.TokenType;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.Opcode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to write a statement.
 *
 * @param opcode the one word that it becomes, or null for a directive or pseudo-instruction
 */
public record StatementForm(String name, List<OperandKind> operands, @Nullable Opcode opcode) {
  /** What may stand in one place after a mnemonic or directive. */
  public enum OperandKind {
    REGISTER("a register"),
    NUMBER("a number"),
    LABEL("a label"),
    CONSTANT("the name of a .CONST"),
    STRING("a string in double quotes"),
    VALUE("a number or a label");

    private final String description;

    OperandKind(String description) {
      this.description = description;
    }

    String description() {
      return description;
    }

    boolean accepts(TokenType kind) {
      return switch (this) {
        case REGISTER -> kind == TokenType.REGISTER;
        case NUMBER -> kind == TokenType.NUMBER;
        case LABEL, CONSTANT -> kind == TokenType.LABEL;
        case STRING -> kind == TokenType.STRING;
        case VALUE -> kind == TokenType.NUMBER || kind == TokenType.LABEL || kind == TokenType.SUM;
      };
    }
  }

  static StatementForm of(String name, OperandKind... operands) {
    return new StatementForm(name, List.of(operands), null);
  }

  static StatementForm of(Opcode opcode) {
    List<OperandKind> operands = new ArrayList<>();
    for (Field field : opcode.operands()) {
      if (field.isRegister()) {
        operands.add(OperandKind.REGISTER);
      } else {
        operands.add(field.isTarget() ? OperandKind.LABEL : OperandKind.NUMBER);
      }
    }
    return new StatementForm(opcode.mnemonic(), List.copyOf(operands), opcode);
  }

  /** Returns how many of the tokens, from the first, are what this form takes. */
  int countMatches(List<AsmToken> tokens) {
    int count = 0;
    while (count < tokens.size()
        && count < operands.size()
        && operands.get(count).accepts(tokens.get(count).kind())) {
      count++;
    }
    return count;
  }

  boolean matches(List<AsmToken> tokens) {
    return tokens.size() == operands.size() && countMatches(tokens) == tokens.size();
  }
}
