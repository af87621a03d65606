package dev.plover.lc4.debug;

import static dev.plover.lc4.isa.Registers.FRAME_POINTER;
import static dev.plover.lc4.isa.Registers.STACK_POINTER;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.Pause;
import dev.plover.lc4.isa.Field;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.CallSetup;
import dev.plover.lc4.machine.Machine;
import java.util.ArrayList;
import java.util.List;

/** Puts faults, watched accesses and backtraces into words. */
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

  static String fault(Fault fault, Debugger debugger, Backtrace backtrace) {
    Machine machine = debugger.machine();
    List<String> lines = new ArrayList<>();
    lines.add(fault.message());
    boolean fetch =
        fault.kind() == Fault.Kind.FETCH_FROM_DATA
            || fault.kind() == Fault.Kind.FETCH_NEEDS_PRIVILEGE;
    lines.add("  at " + (fetch ? debugger.locate(fault.pc()) : instruction(fault.pc(), debugger)));
    if (fetch && backtrace.lastInstruction() >= 0) {
      lines.add("  after " + instruction(backtrace.lastInstruction(), debugger));
    }
    String target = debugger.locate(fault.address()).toString();
    if (fault.pc() == CallSetup.RETURN_ADDRESS && (machine.psr() & CallSetup.OS_MODE) != 0) {
      lines.add("  the call came back in OS mode; end a trap with RTI, not RET");
    } else if (isStackOverflow(fault, machine)) {
      lines.add("  the stack has outgrown user data; look for endless recursion or a huge array");
    } else if (ranOffTheEnd(fault, machine, backtrace.lastInstruction())) {
      lines.add(
          "  the program ran past its last instruction; end it with a halt, such as TRAP x25");
    } else if (fault.address() != fault.pc() && !target.equals(MemoryMap.hex(fault.address()))) {
      lines.add("  accessing " + target);
    }
    lines.addAll(
        calls(
            backtrace.programCalls().stream()
                .map(call -> debugger.locate(call.address()))
                .toList()));
    boolean badAddress =
        !fetch && fault.address() != fault.pc() && !isStackOverflow(fault, machine);
    machine.remainderNotes().hints(badAddress).forEach(hint -> lines.add("  " + hint));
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

  /** Returns an address's location, followed by the instruction there. */
  public static String instruction(int address, Debugger debugger) {
    return debugger.locate(address) + ": " + debugger.disassemble(address);
  }

  /** Describes the access that hit some watchpoints, by the variable's name if one has it. */
  public static String access(
      Pause.Access access, List<Breakpoint> watchpoints, Debugger debugger) {
    String by = (access.isStore() ? ", stored by " : ", loaded by ") + debugger.locate(access.pc());
    for (Breakpoint hit : watchpoints) {
      if (hit instanceof Watchpoint watchpoint && watchpoint.variable() != null) {
        return "on " + watchpoint.variable().describe(access) + by;
      }
    }
    String before = access.isStore() ? MemoryMap.hex(access.before()) + " -> " : "";
    return "at "
        + debugger.locate(access.address())
        + ": "
        + before
        + MemoryMap.hex(access.after())
        + by;
  }

  public static boolean watchesVariable(Breakpoint breakpoint) {
    return breakpoint instanceof Watchpoint watchpoint && watchpoint.variable() != null;
  }

  /** Returns a breakpoint's condition as it follows the place in a command, or "". */
  public static String clause(Breakpoint breakpoint) {
    return breakpoint instanceof CodeBreakpoint stop && stop.clause() != null
        ? " " + stop.clause()
        : "";
  }
}
