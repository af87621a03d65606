package dev.plover.lc4.runtime;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.asm.Assembler;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.Segment;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** The operating system for programs that bring none. */
public final class BundledOs {
  /** The address of the label HALT, which is also the entry of the last trap. */
  public static final int HALT = MemoryMap.OS_CODE + 0xFF;

  /** The traps in the table of os.asm. Every other number leads to a halt. */
  private static final Set<Integer> TRAPS =
      Set.of(0x00, 0x01, 0x02, 0x03, 0x04, 0x08, 0x0A, 0x0B, 0x0F, 0x10, 0x25, 0x26, 0x27, 0xFF);

  static final String FILE = "os.asm";

  private static final class AssembledOs {
    static final ObjectFile PROGRAM = assembleUninterruptibly();
  }

  private BundledOs() {}

  /**
   * A class whose initializer throws stays unusable, so one thread's interrupt must not end this.
   */
  static ObjectFile assembleUninterruptibly() {
    return Interrupts.deferDuring(() -> Assembler.assemble(List.of(BundledFiles.read(FILE))));
  }

  /** Returns the operating system, which is assembled on first use. */
  public static ObjectFile program() {
    return AssembledOs.PROGRAM;
  }

  public static boolean hasTrap(int number) {
    return TRAPS.contains(number);
  }

  /**
   * Returns whether a memory, given as the word at each address, holds this system's trap table.
   */
  public static boolean isTrapTable(IntUnaryOperator memory) {
    // This spares a program with its own system the time that it takes to assemble this one.
    if (Opcode.of(memory.applyAsInt(HALT)) != Opcode.CONST) {
      return false;
    }
    int[] table = new int[HALT + 1 - MemoryMap.OS_CODE];
    for (Segment segment : program().segments()) {
      for (int i = 0; i < segment.length() && segment.address() + i <= HALT; i++) {
        table[segment.address() + i - MemoryMap.OS_CODE] = segment.word(i);
      }
    }
    for (int trap = 0; trap < table.length; trap++) {
      if (memory.applyAsInt(MemoryMap.OS_CODE + trap) != table[trap]) {
        return false;
      }
    }
    return true;
  }
}
