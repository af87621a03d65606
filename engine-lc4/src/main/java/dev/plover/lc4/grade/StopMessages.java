package dev.plover.lc4.grade;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Registers;
import dev.plover.lc4.link.UndefinedFunctions;
import java.util.Map;

/** Says how a run ended, when that is not how it should have. */
final class StopMessages {
  private StopMessages() {}

  static String describe(Lc4Machine machine, Stop stop, long instructions) {
    String place = place(machine, stop.pc());
    return switch (stop.reason()) {
      case FINDING -> stop.finding().orElseThrow().report();
      case FAULT -> fault(machine, stop.fault().orElseThrow());
      case HALTED -> "It halted the machine too soon, at " + place + ".";
      case WAITING_FOR_KEY -> "It waited for a key after its input had ended, at " + place + ".";
      case BREAKPOINT -> "It came back in OS mode; end a trap with RTI.";
      case BUDGET_SPENT, WAITING_FOR_TIMER, REQUESTED ->
          "It was still running after " + instructions + " instructions, at " + place + ".";
    };
  }

  private static String fault(Lc4Machine machine, Fault fault) {
    if (!isStub(machine, fault.pc())) {
      return "It faulted at " + place(machine, fault.pc()) + ": " + fault.message();
    }
    String name =
        machine.symbols().entrySet().stream()
            .filter(symbol -> symbol.getValue() == fault.pc())
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse("a function");
    int caller = (char) (machine.register(Registers.LINK_REGISTER) - 1);
    return "It calls "
        + name
        + " at "
        + place(machine, caller)
        + ", but no such function is defined.";
  }

  static boolean isStub(Lc4Machine machine, int address) {
    return MemoryMap.isCode(address) && machine.memory(address) == UndefinedFunctions.STUB;
  }

  static String place(Lc4Machine machine, int address) {
    return machine.sourceLine(address).map(SourceLine::toString).orElse(hex(address));
  }
}
