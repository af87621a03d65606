package dev.plover.lc4.asm;

import java.util.List;

/** An instruction or directive whose operands are of the kinds that its form takes. */
public record AsmStatement(AsmToken operation, StatementForm form, List<AsmToken> operands) {
  public AsmToken operand(int index) {
    return operands.get(index);
  }
}
