package dev.plover.lc4.check;

import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.cinfo.CFunction;
import java.util.Locale;

/** The bundled library's functions of the heap. Snapshots store these names. */
enum Allocator {
  MALLOC,
  CALLOC,
  REALLOC,
  FREE;

  /** The linker defines this for the library's heap alone. */
  private static final String HEAP_LABEL = "__heap_start";

  /** Returns the name in C. */
  String function() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns whether the first argument is a block to give back. */
  boolean takesBlock() {
    return this == REALLOC || this == FREE;
  }

  /** Returns where the function starts, or -1 if the program has none, or has its own. */
  int entryIn(DebugInfo info) {
    for (CFunction candidate : info.c().functionsNamed(function())) {
      if (candidate.file().isLibrary()) {
        return candidate.start();
      }
    }
    // An object file keeps nothing but its labels.
    int entry = info.addressOf(HEAP_LABEL).isPresent() ? info.addressOf(function()).orElse(-1) : -1;
    return info.c().functionAt(entry).isEmpty() ? entry : -1;
  }
}
