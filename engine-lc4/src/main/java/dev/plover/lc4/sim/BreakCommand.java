package dev.plover.lc4.sim;

import static dev.plover.lc4.isa.MemoryMap.hex;

import com.google.common.collect.Multimap;
import com.google.common.collect.MultimapBuilder;
import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Breakpoint;
import dev.plover.lc4.debug.BreakCondition;
import dev.plover.lc4.debug.BreakpointFactory;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.debug.StopReports;
import dev.plover.lc4.debug.expression.NumberParser;
import dev.plover.lc4.debug.expression.WordReader;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.sim.OperandParser.AddressRange;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** The {@code break} command. */
final class BreakCommand {
  private final Debugger debugger;
  private final Machine machine;
  private final BreakpointFactory factory;
  private final ProgramCommands programs;
  private final Replies replies;

  BreakCommand(Debugger debugger, WordReader words, ProgramCommands programs, Replies replies) {
    this.debugger = debugger;
    this.machine = debugger.machine();
    this.factory = debugger.breakpointFactory(words);
    this.programs = programs;
    this.replies = replies;
  }

  void breakpoint(CommandLine line, boolean typed) {
    List<String> arguments = line.arguments();
    String action = arguments.get(0).toLowerCase(Locale.ROOT);
    if (action.equals("list") && arguments.size() == 1) {
      list();
      return;
    }
    boolean clear = action.equals("clear");
    boolean pennSimForm = clear || action.equals("set");
    List<String> rest = arguments.subList(pennSimForm ? 1 : 0, arguments.size());
    String keyword = !clear && rest.size() > 2 ? rest.get(1).toLowerCase(Locale.ROOT) : "";
    BreakCondition condition =
        switch (keyword) {
          case "if" -> BreakCondition.overWords(String.join(" ", rest.subList(2, rest.size())));
          case "when" -> BreakCondition.inC(line.textAfter(pennSimForm ? 3 : 2));
          default -> null;
        };
    boolean conditional = condition != null;
    if (rest.size() != 1 && !conditional) {
      throw Command.BREAK.usageError();
    }
    String place = rest.get(0);
    if (pennSimForm && !conditional && !typed) {
      refuseWhatPennSimIgnores(place);
    }
    List<Integer> addresses;
    try {
      addresses = clear ? factory.clear(place) : factory.replace(place, condition).addresses();
    } catch (InvalidInputException e) {
      if (conditional || place.contains(":")) {
        throw e;
      }
      throw invalidLabel(place, CommandException.reason(e));
    }
    for (int address : addresses) {
      replies.print("Breakpoint " + (clear ? "cleared" : "set") + " at " + hex(address));
    }
    if (!pennSimForm && place.matches("[0-9]+") && !debugger.sourceFiles().isEmpty()) {
      replies.note(place + " is read as an address; for a line, write 'break FILE:" + place + "'");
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
    Multimap<Integer, Breakpoint> byAddress = MultimapBuilder.treeKeys().arrayListValues().build();
    List<String> variables = new ArrayList<>();
    BitSet watched = new BitSet();
    for (Breakpoint set : debugger.breakpoints()) {
      if (StopReports.watchesVariable(set)) {
        variables.add(set.place());
      } else if (set.isWatchpoint()) {
        set.addresses().forEach(watched::set);
      } else {
        set.addresses().forEach(address -> byAddress.put(address, set));
      }
    }
    byAddress.forEach(
        (address, set) ->
            replies.print("Breakpoint at " + debugger.locate(address) + StopReports.clause(set)));
    int first = watched.nextSetBit(0);
    while (first >= 0) {
      int end = watched.nextClearBit(first);
      replies.print("Watchpoint at " + new AddressRange(first, end - 1));
      first = watched.nextSetBit(end);
    }
    variables.forEach(name -> replies.print("Watchpoint on " + name));
    if (debugger.breakpoints().isEmpty()) {
      replies.print("No breakpoints or watchpoints.");
    }
  }
}
