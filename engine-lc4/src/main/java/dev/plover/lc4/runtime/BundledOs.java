package dev.plover.lc4.runtime;

import dev.plover.lc4.asm.Assembler;
import dev.plover.lc4.program.ObjectFile;
import java.util.List;
import java.util.concurrent.CancellationException;

/** The operating system for programs that bring none. */
public final class BundledOs {
  static final String FILE = "os.asm";

  private static final class AssembledOs {
    static final ObjectFile PROGRAM = assembleUninterruptibly();
  }

  private BundledOs() {}

  /**
   * A class whose initializer throws stays unusable, so one thread's interrupt must not end this.
   */
  static ObjectFile assembleUninterruptibly() {
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return Assembler.assemble(List.of(BundledFiles.read(FILE)));
        } catch (CancellationException e) {
          interrupted |= Thread.interrupted();
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Returns the operating system, which is assembled on first use. */
  public static ObjectFile program() {
    return AssembledOs.PROGRAM;
  }
}
