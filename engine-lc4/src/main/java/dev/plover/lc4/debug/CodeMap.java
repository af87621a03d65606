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
    Code words, DebugInfo records, Labels labels, Functions functions, SourceLines lines) {
  private record Found(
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
    Labels labels = new Labels(machine.symbols());
    Functions functions = new Functions(machine, labels);
    return new CodeMap(
        machine.code(),
        machine.debugInfo(),
        labels,
        functions,
        new SourceLines(machine.debugInfo().sourceLines(), functions));
  }

  @SuppressWarnings("ReferenceEquality") // A machine keeps both objects until they change.
  boolean describes(Machine machine) {
    return words == machine.code() && records == machine.debugInfo();
  }

  Location locate(int address) {
    int start = MemoryMap.isCode(address) ? functions.entryOf(address) : Region.of(address).start();
    return new Found(
        address,
        labels.nearest(Math.min(start, address), address),
        functions.nameOf(address),
        Optional.ofNullable(lines.at(address)));
  }
}
