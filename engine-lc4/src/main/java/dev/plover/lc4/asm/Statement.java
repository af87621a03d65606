package dev.plover.lc4.asm;

import java.util.List;

/** An instruction or directive whose operands are of the kinds that its form takes. */
public record Statement(Token operation, Form form, List<Token> operands) {
  public Token operand(int index) {
    return operands.get(index);
  }
}
