package dev.plover.lc4.fuzz;

import dev.plover.api.InvalidInputException;
import dev.plover.lc4.asm.Images;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.ObjectFile;
import java.util.Arrays;

/** Any bytes are refused, or give a program that survives disassembly and a snapshot. */
public final class ObjectFileFuzzer {
  private ObjectFileFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    ObjectFile program;
    try {
      program = ObjectFile.read("fuzz.obj", data);
    } catch (InvalidInputException refused) {
      return;
    }
    Images.roundTrip(program);
    byte[] stored = DebugInfo.EMPTY.with(program).toBytes();
    if (!Arrays.equals(DebugInfo.read("fuzz", stored).toBytes(), stored)) {
      throw new AssertionError("the debug information changed in storage");
    }
  }
}
