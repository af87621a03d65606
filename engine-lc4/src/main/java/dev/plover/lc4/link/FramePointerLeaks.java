package dev.plover.lc4.link;

import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.lc4.asm.AsmStatement;
import dev.plover.lc4.asm.AsmToken;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the hand-written functions that point R5 at a frame of their own and return without
 * restoring it. lcc's code often survives that by accident, and optimized code does not. Only code
 * that runs straight from a label to RET is judged, so what is found is certain.
 */
final class FramePointerLeaks {
  private final Map<String, AsmToken> returns = new HashMap<>();
  private @Nullable AsmToken function;
  private boolean inOwnFrame;

  /** Returns the RET of each such function, by its label. */
  Map<String, AsmToken> returns() {
    return returns;
  }

  void label(AsmToken name) {
    function = name;
    inOwnFrame = false;
  }

  void instruction(AsmStatement statement) {
    Opcode opcode = statement.form().opcode();
    String mnemonic = statement.operation().text();
    if (mnemonic.equals("RET")) {
      if (function != null && inOwnFrame && returns.size() < MemoryMap.CODE_SIZE) {
        returns.put(function.text(), statement.operation());
      }
      function = null;
    } else if (mnemonic.equals(".INSN")
        || (opcode != null && opcode.mayJump() && opcode != Opcode.TRAP)) {
      function = null;
    } else if (!mnemonic.equals("STR") && isRegister(statement, 0, FRAME_POINTER)) {
      inOwnFrame = mnemonic.equals("ADD") && isRegister(statement, 1, STACK_POINTER);
    }
  }

  private static boolean isRegister(AsmStatement statement, int index, int register) {
    return index < statement.operands().size()
        && statement.operand(index).kind() == AsmToken.TokenType.REGISTER
        && statement.operand(index).value() == register;
  }
}
