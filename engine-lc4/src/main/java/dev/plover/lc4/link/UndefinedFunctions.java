package dev.plover.lc4.link;

import dev.plover.api.Source;
import dev.plover.lc4.c.ExternalName;
import dev.plover.lc4.isa.MemoryMap;

/**
 * Stubs for the functions that C calls and nothing defines. With them an unfinished program links,
 * and faults only if it makes such a call.
 */
public final class UndefinedFunctions {
  /** The whole of a stub. It is no instruction, so no real function starts with it. */
  public static final int STUB = 0x3FFF;

  private UndefinedFunctions() {}

  static InputSection stub(ExternalName function) {
    String text = ".FALIGN\n" + function.label() + ":\n.INSN " + MemoryMap.hex(STUB) + "\n";
    return new InputSection(
        function.name(),
        function.label(),
        MemoryLayout.GENERATED,
        true,
        1,
        Source.of(MemoryLayout.GENERATED, text));
  }
}
