package dev.plover.lc4.c;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Instruction.Store;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.lower.GlobalTable;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Reporter;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * PennSim takes no label as a word of data, so an initializer such as {@code char *s = "x"} cannot
 * be assembled there. This has {@code main} store such words before it does anything else.
 */
final class AddressInitializers {
  private AddressInitializers() {}

  /** Moves every address out of the file's data, into the start of its main function. */
  static void storeIn(Procedure main, GlobalTable globals) {
    for (Global global : globals.all()) {
      Iterator<Map.Entry<Integer, Value>> words = global.contents.entrySet().iterator();
      while (words.hasNext()) {
        Map.Entry<Integer, Value> word = words.next();
        if (word.getValue() instanceof Address address) {
          main.entry()
              .append(new Store(main.start, new Address(global, 0), word.getKey(), address));
          words.remove();
        }
      }
    }
  }

  /** Warns of the first object that still holds an address. */
  static void warnOfAny(List<Global> objects, Reporter reporter) {
    for (Global global : objects) {
      for (Value word : global.contents.values()) {
        if (word instanceof Address) {
          reporter.warning(
              CWarning.ADDRESS_IN_DATA,
              global.symbol.position,
              Reporter.quote(global.symbol.name)
                  + " starts out holding an address, which Plover assembles but PennSim does not; for PennSim, assign it in a function or move it to the file that has main");
          return;
        }
      }
    }
  }
}
