package dev.plover.lc4.asm;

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
public record Form(String name, List<Operand> operands, @Nullable Opcode opcode) {
  static Form of(String name, Operand... operands) {
    return new Form(name, List.of(operands), null);
  }

  static Form of(Opcode opcode) {
    List<Operand> operands = new ArrayList<>();
    for (Field field : opcode.operands()) {
      if (field.isRegister()) {
        operands.add(Operand.REGISTER);
      } else {
        operands.add(field.isTarget() ? Operand.LABEL : Operand.NUMBER);
      }
    }
    return new Form(opcode.mnemonic(), List.copyOf(operands), opcode);
  }

  /** Returns how many of the tokens, from the first, are what this form takes. */
  int countMatches(List<Token> tokens) {
    int count = 0;
    while (count < tokens.size()
        && count < operands.size()
        && operands.get(count).accepts(tokens.get(count).kind())) {
      count++;
    }
    return count;
  }

  boolean matches(List<Token> tokens) {
    return tokens.size() == operands.size() && countMatches(tokens) == tokens.size();
  }
}
