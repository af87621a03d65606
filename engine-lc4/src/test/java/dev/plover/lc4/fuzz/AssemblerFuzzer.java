package dev.plover.lc4.fuzz;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.asm.Images;
import java.util.Arrays;

/** Any text is refused, or gives an object file that reads back as the same program. */
public final class AssemblerFuzzer {
  private AssemblerFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    Program program;
    try {
      program = Lc4.assemble(Source.decode("fuzz.asm", data));
    } catch (InvalidInputException refused) {
      return;
    }
    Program read = Lc4.read("fuzz.obj", program.toBytes());
    if (!read.symbols().equals(program.symbols())
        || !Arrays.equals(Images.of(read), Images.of(program))) {
      throw new AssertionError("the object file differs from the program");
    }
  }
}
