package dev.plover.lc4.debug;

import dev.plover.lc4.machine.Machine;
import org.jspecify.annotations.Nullable;

/** Keeps the map of a machine's code, which is made on first use and again after each change. */
final class CodeCache {
  private final Machine machine;
  private @Nullable CodeMap map;

  CodeCache(Machine machine) {
    this.machine = machine;
  }

  CodeMap get() {
    if (map == null || !map.describes(machine)) {
      map = CodeMap.of(machine);
    }
    return map;
  }
}
