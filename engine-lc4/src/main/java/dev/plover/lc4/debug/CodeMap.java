package dev.plover.lc4.debug;

import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.machine.state.Code;
import dev.plover.lc4.program.DebugInfo;
import java.util.Optional;

/** What is known about the code in a machine at one moment. */
record CodeMap(
    Code words, DebugInfo records, LabelTable labels, FunctionTable functions, LineTable lines) {
  /** Any further from a label, a word of data is more likely on the stack than in its array. */
  private static final int MAX_DATA_OFFSET = 1024;

  private record CodeLocation(
      int address,
      Optional<String> label,
      Optional<String> function,
      Optional<SourceLine> sourceLine)
      implements Location {
    @Override
    public String toString() {
      String text = MemoryMap.hex(address) + label.map(name -> " <" + name + ">").orElse("");
      if (function.isPresent() && !(label.orElse("") + "+").startsWith(function.get() + "+")) {
        text += " in " + function.get();
      }
      return text + sourceLine.map(line -> " at " + line).orElse("");
    }
  }

  static CodeMap of(Machine machine) {
    LabelTable labels = new LabelTable(machine.symbols());
    FunctionTable functions = new FunctionTable(machine, labels);
    return new CodeMap(
        machine.code(),
        machine.debugInfo(),
        labels,
        functions,
        new LineTable(machine.debugInfo().sourceLines(), functions));
  }

  @SuppressWarnings("ReferenceEquality") // A machine keeps both objects until they change.
  boolean describes(Machine machine) {
    return words == machine.code() && records == machine.debugInfo();
  }

  Location locate(int address) {
    return new CodeLocation(
        address,
        labels.nearest(Math.min(lowestLabelFor(address), address), address),
        functions.nameOf(address),
        Optional.ofNullable(lines.at(address)));
  }

  private int lowestLabelFor(int address) {
    if (MemoryMap.isCode(address)) {
      return functions.entryOf(address);
    }
    return Math.max(Region.of(address).start(), address - MAX_DATA_OFFSET);
  }
}
