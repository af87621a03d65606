package dev.plover.lc4.runtime;

import dev.plover.lc4.asm.Assembler;
import dev.plover.lc4.program.ObjectFile;
import java.util.List;

/** The operating system for programs that bring none. */
public final class BundledOs {
  static final String FILE = "os.asm";

  private static final class AssembledOs {
    static final ObjectFile PROGRAM = Assembler.assemble(List.of(BundledFiles.read(FILE)));
  }

  private BundledOs() {}

  /** Returns the operating system, which is assembled on first use. */
  public static ObjectFile program() {
    return AssembledOs.PROGRAM;
  }
}
