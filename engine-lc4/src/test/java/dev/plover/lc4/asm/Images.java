package dev.plover.lc4.asm;

import dev.plover.api.Source;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.Segment;
import java.util.Arrays;

/** Compares programs by what they put in memory. */
public final class Images {
  private Images() {}

  /** Returns the word that a program loads at each address, or -1 where it loads none. */
  public static int[] of(Program program) {
    int[] image = new int[MemoryMap.SIZE];
    Arrays.fill(image, -1);
    for (Segment segment : ObjectFile.from(program).segments()) {
      for (int i = 0; i < segment.length(); i++) {
        image[segment.address() + i] = segment.word(i);
      }
    }
    return image;
  }

  /** Disassembles a program and assembles the result, which must load the same words. */
  public static Program roundTrip(Program program) {
    String listing = Lc4.disassemble(program);
    Program again;
    try {
      again = Lc4.assemble(Source.of("listing.asm", listing));
    } catch (RuntimeException e) {
      throw new AssertionError("the listing does not assemble", e);
    }
    int difference = Arrays.mismatch(of(program), of(again));
    if (difference >= 0) {
      throw new AssertionError("the listing differs at " + MemoryMap.hex(difference));
    }
    return again;
  }
}
