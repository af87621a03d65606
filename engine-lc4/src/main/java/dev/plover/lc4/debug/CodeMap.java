package dev.plover.lc4.debug;

import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.machine.state.Code;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.cinfo.CFunction;
import java.util.Optional;

/** What is known about the code in a machine at one moment. */
record CodeMap(
    Code words, DebugInfo records, LabelTable labels, FunctionTable functions, LineTable lines) {
  /** Any further from a label, a word of data is more likely on the stack than in its array. */
  private static final int MAX_DATA_OFFSET = 1024;

  /**
   * The one implementation of {@link Location}.
   *
   * @param nearest the nearest name at or above the address, as NAME or NAME+N
   * @param routine the function, as its source spells it
   */
  private record CodeLocation(
      int address,
      Optional<String> label,
      Optional<String> nearest,
      Optional<String> function,
      Optional<String> routine,
      Optional<SourceLine> sourceLine)
      implements Location {
    @Override
    public String toString() {
      String text = MemoryMap.hex(address) + nearest.map(name -> " <" + name + ">").orElse("");
      if (routine.isPresent() && !(nearest.orElse("") + "+").startsWith(routine.get() + "+")) {
        text += " in " + routine.get();
      }
      return text + sourceLine.map(line -> " at " + line).orElse("");
    }
  }

  static CodeMap of(Machine machine) {
    DebugInfo records = machine.debugInfo();
    LabelTable labels = new LabelTable(records);
    FunctionTable functions = new FunctionTable(machine, labels, records.c().functions());
    return new CodeMap(
        machine.code(), records, labels, functions, new LineTable(records, functions));
  }

  @SuppressWarnings("ReferenceEquality") // A machine keeps both objects until they change.
  boolean describes(Machine machine) {
    return words == machine.code() && records == machine.debugInfo();
  }

  Location locate(int address) {
    return new CodeLocation(
        address,
        labels.at(address),
        labels
            .withinObject(address)
            .or(() -> labels.nearest(Math.min(lowestLabelFor(address), address), address)),
        functions.nameOf(address).or(() -> routineAt(address)),
        routineAt(address),
        Optional.ofNullable(lines.at(address)));
  }

  /** Returns the name of the C function that holds an address, or else the routine's label. */
  Optional<String> routineAt(int address) {
    return records.c().functionAt(address).map(CFunction::name).or(() -> functions.nameOf(address));
  }

  /** Returns what a pointer points to, if that certainly has a name. */
  Optional<String> targetAt(int address) {
    return labels.withinObject(address).or(() -> labels.at(address));
  }

  private int lowestLabelFor(int address) {
    if (MemoryMap.isCode(address)) {
      return functions.entryOf(address);
    }
    return Math.max(Region.of(address).start(), address - MAX_DATA_OFFSET);
  }
}
