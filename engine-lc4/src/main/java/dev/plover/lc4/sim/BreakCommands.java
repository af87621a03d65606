package dev.plover.lc4.sim;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.InvalidInputException;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.debug.NumberParser;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.sim.OperandParser.AddressRange;
import dev.plover.lc4.sim.OperandParser.ErrorWording;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** The {@code break} and {@code watch} commands. */
final class BreakCommands {
  private final Debugger debugger;
  private final Machine machine;
  private final ProgramCommands programs;
  private final Replies replies;

  BreakCommands(Debugger debugger, ProgramCommands programs, Replies replies) {
    this.debugger = debugger;
    this.machine = debugger.machine();
    this.programs = programs;
    this.replies = replies;
  }

  void breakpoint(List<String> arguments, boolean typed) {
    String action = arguments.get(0).toLowerCase(Locale.ROOT);
    if (action.equals("list") && arguments.size() == 1) {
      list();
      return;
    }
    boolean clear = action.equals("clear");
    boolean pennSimForm = clear || action.equals("set");
    List<String> rest = arguments.subList(pennSimForm ? 1 : 0, arguments.size());
    boolean conditional = !clear && rest.size() > 2 && rest.get(1).equalsIgnoreCase("if");
    if (rest.size() != 1 && !conditional) {
      throw Command.BREAK.usageError();
    }
    String place = rest.get(0);
    if (pennSimForm && !conditional && !typed) {
      refuseWhatPennSimIgnores(place);
    }
    List<Integer> addresses;
    try {
      if (conditional) {
        addresses = debugger.addBreakpoint(place, String.join(" ", rest.subList(2, rest.size())));
      } else {
        addresses = clear ? debugger.removeBreakpoint(place) : debugger.addBreakpoint(place);
      }
    } catch (InvalidInputException e) {
      if (conditional || place.contains(":")) {
        throw e;
      }
      throw invalidLabel(place, CommandException.reason(e));
    }
    for (int address : addresses) {
      replies.print("Breakpoint " + (clear ? "cleared" : "set") + " at " + hex(address));
    }
  }

  void watch(List<String> arguments) {
    String action = arguments.get(0).toLowerCase(Locale.ROOT);
    boolean named = List.of("set", "access", "clear").contains(action);
    List<String> ends = arguments.subList(named ? 1 : 0, arguments.size());
    if (ends.isEmpty() || ends.size() > 2) {
      throw Command.WATCH.usageError();
    }
    AddressRange range =
        new OperandParser(machine)
            .range(ends.get(0), ends.get(ends.size() - 1), ErrorWording.ADDRESS_OR_LABEL);
    if (action.equals("clear")) {
      debugger.removeWatchpoint(range.first(), range.last());
      replies.print("Watchpoint cleared at " + range);
    } else {
      debugger.addWatchpoint(range.first(), range.last(), action.equals("access"));
      replies.print("Watchpoint set at " + range);
    }
  }

  /**
   * An old script that names a label in the wrong case runs past it in PennSim, so it must here.
   * The spelling in the source is let through: whoever wrote that meant to stop there.
   */
  private void refuseWhatPennSimIgnores(String place) {
    if (NumberParser.parse(place).isEmpty()
        && machine.addressOf(place).isPresent()
        && !machine.symbols().containsKey(place)
        && !programs.wasWritten(place)) {
      throw invalidLabel(
          place,
          "in a script, 'break set' minds letter case as PennSim does; 'break "
              + place
              + "' does not");
    }
  }

  private static CommandException invalidLabel(String place, String advice) {
    return new CommandException("Error: Invalid label ('" + place + "')", advice);
  }

  private void list() {
    for (int address : machine.breakpoints()) {
      String condition = debugger.conditionAt(address).map(text -> " if " + text).orElse("");
      replies.print("Breakpoint at " + debugger.locate(address) + condition);
    }
    BitSet watched = debugger.watchedAddresses();
    int first = watched.nextSetBit(0);
    while (first >= 0) {
      int end = watched.nextClearBit(first);
      replies.print("Watchpoint at " + new AddressRange(first, end - 1));
      first = watched.nextSetBit(end);
    }
    if (machine.breakpoints().isEmpty() && watched.isEmpty()) {
      replies.print("No breakpoints or watchpoints.");
    }
  }
}
