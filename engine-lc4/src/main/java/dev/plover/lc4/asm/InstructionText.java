package dev.plover.lc4.asm;

import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;

/** Writes one word as PennSim's {@code list} command does. */
public final class InstructionText {
  private InstructionText() {}

  /**
   * Returns text such as {@code STR R1, R2, #1}, or {@code .FILL x3000} for an undefined word.
   *
   * @param labelAt names the target of a branch or call, which is otherwise shown as an address
   */
  public static String of(int address, int word, IntFunction<Optional<String>> labelAt) {
    Opcode opcode = Opcode.of(word);
    if (opcode == Opcode.UNDEFINED) {
      return ".FILL " + MemoryMap.hex(word);
    }
    StringBuilder text = new StringBuilder(opcode == Opcode.BRNZP ? "BR" : opcode.mnemonic());
    String separator = " ";
    for (Field field : opcode.operands()) {
      text.append(separator);
      separator = ", ";
      if (field.isRegister()) {
        text.append('R').append(field.of(word));
      } else if (field.isTarget()) {
        int target = opcode.target(address, word);
        text.append(labelAt.apply(target).orElse(MemoryMap.hex(target)));
      } else if (field.isSigned()) {
        text.append('#').append(field.of(word));
      } else {
        text.append('x').append(Integer.toHexString(field.of(word)).toUpperCase(Locale.ROOT));
      }
    }
    return text.toString();
  }
}
