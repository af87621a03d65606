package dev.plover.lc4.debug;

import dev.plover.lc4.debug.expression.NumberParser;
import dev.plover.lc4.debug.expression.WordReader;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.cinfo.CFunction;
import java.util.List;
import java.util.OptionalInt;

/** Finds the instructions that a place stands for: an address, a name or {@code file:line}. */
final class PlaceResolver {
  private PlaceResolver() {}

  static List<Integer> addressesOf(String place, WordReader words, CodeCache code) {
    OptionalInt address = words.address(place);
    if (address.isPresent()) {
      if (address.getAsInt() < 0 || address.getAsInt() >= MemoryMap.SIZE) {
        throw DebuggerCode.ADDRESS_OUT_OF_RANGE.exception(
            place, "an address is from x0000 to xFFFF, not " + place);
      }
      return List.of(address.getAsInt());
    }
    int colon = place.lastIndexOf(':');
    OptionalInt line = NumberParser.parse(place.substring(colon + 1));
    if (colon > 0 && line.isPresent()) {
      if (line.getAsInt() < 1) {
        throw DebuggerCode.NO_CODE_AT_LINE.exception(
            place, "lines count from 1, so there is no " + place);
      }
      return code.get().lines().addressesOf(place.substring(0, colon), line.getAsInt());
    }
    // Each file may have a static function of this name.
    List<Integer> starts =
        code.get().records().c().functionsNamed(place).stream().map(CFunction::start).toList();
    if (starts.isEmpty()) {
      throw DebuggerCode.UNKNOWN_PLACE.exception(
          place, "'" + place + "' is no address, label or file:line" + words.hint(place));
    }
    return starts;
  }
}
