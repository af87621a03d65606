package dev.plover.lc4.debug;

import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Location;
import dev.plover.lc4.asm.InstructionText;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.Machine;
import java.util.ArrayList;
import java.util.List;

/** Puts faults and backtraces into words. */
public final class StopReports {
  private static final int INNERMOST_SHOWN = 30;
  private static final int OUTERMOST_SHOWN = 10;

  /** How far below user data a store may be, and still be taken for a push. */
  private static final int LARGE_FRAME = 0x1000;

  private StopReports() {}

  /** Returns a line for each call, innermost first, with recursion and great depth cut short. */
  public static List<String> calls(List<Location> sites) {
    List<String> lines = new ArrayList<>();
    int first = 0;
    for (int next = 1; next <= sites.size(); next++) {
      if (next == sites.size() || sites.get(next).address() != sites.get(first).address()) {
        int times = next - first;
        lines.add(
            "  called from " + sites.get(first) + (times > 1 ? " (" + times + " times)" : ""));
        first = next;
      }
    }
    int hidden = lines.size() - INNERMOST_SHOWN - OUTERMOST_SHOWN;
    if (hidden > 1) {
      lines.subList(INNERMOST_SHOWN, INNERMOST_SHOWN + hidden).clear();
      lines.add(INNERMOST_SHOWN, "  ... " + hidden + " more ...");
    }
    return lines;
  }

  static String fault(Fault fault, Machine machine, CodeMap code, Backtrace backtrace) {
    List<String> lines = new ArrayList<>();
    lines.add(fault.message());
    boolean fetch =
        fault.kind() == Fault.Kind.FETCH_FROM_DATA
            || fault.kind() == Fault.Kind.FETCH_NEEDS_PRIVILEGE;
    lines.add(
        "  at "
            + (fetch ? code.locate(fault.pc()) : instruction(code.locate(fault.pc()), machine)));
    if (fetch && backtrace.lastInstruction() >= 0) {
      lines.add("  after " + instruction(code.locate(backtrace.lastInstruction()), machine));
    }
    String target = code.locate(fault.address()).toString();
    if (isStackOverflow(fault, machine)) {
      lines.add("  the stack has outgrown user data; look for endless recursion or a huge array");
    } else if (ranOffTheEnd(fault, machine, backtrace.lastInstruction())) {
      lines.add(
          "  the program ran past its last instruction; end it with a halt, such as TRAP x25");
    } else if (fault.address() != fault.pc() && !target.equals(MemoryMap.hex(fault.address()))) {
      lines.add("  accessing " + target);
    }
    lines.addAll(calls(backtrace.callSites().stream().map(code::locate).toList()));
    return String.join("\n", lines);
  }

  /** Empty memory is NOPs, so such a program slides on until the code region ends. */
  private static boolean ranOffTheEnd(Fault fault, Machine machine, int lastInstruction) {
    if (fault.kind() != Fault.Kind.FETCH_FROM_DATA || lastInstruction < 0) {
      return false;
    }
    Opcode last = Opcode.of(machine.memory(lastInstruction));
    return !last.mayJump() || (last.isBranch() && last != Opcode.BRNZP);
  }

  private static boolean isStackOverflow(Fault fault, Machine machine) {
    int base = Field.RS.of(machine.memory(fault.pc()));
    return fault.kind() == Fault.Kind.STORE_TO_CODE
        && (base == STACK_POINTER || base == FRAME_POINTER)
        && fault.address() >= MemoryMap.USER_DATA - LARGE_FRAME
        && fault.address() < MemoryMap.USER_DATA;
  }

  /** Returns a location, followed by the instruction there. */
  public static String instruction(Location location, Machine machine) {
    int address = location.address();
    return location
        + ": "
        + InstructionText.of(address, machine.memory(address), machine.debugInfo()::labelAt);
  }
}
