package dev.plover.lc4.sim;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Variable;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.debug.StopReports;
import dev.plover.lc4.program.cinfo.CVariable;
import dev.plover.lc4.sim.OperandParser.AddressRange;
import dev.plover.lc4.sim.OperandParser.ErrorWording;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The {@code watch} command. What reads as addresses is addresses, and anything else is C. */
final class WatchCommand {
  private static final Pattern C_PUNCTUATION = Pattern.compile("[.*(\\[@]|->");

  private final Debugger debugger;
  private final OperandParser operands;
  private final VariableCommands variables;
  private final Replies replies;

  WatchCommand(
      Debugger debugger, OperandParser operands, VariableCommands variables, Replies replies) {
    this.debugger = debugger;
    this.operands = operands;
    this.variables = variables;
    this.replies = replies;
  }

  void watch(CommandLine line) {
    List<String> arguments = line.arguments();
    String action = arguments.get(0).toLowerCase(Locale.ROOT);
    int skipped = List.of("set", "access", "clear").contains(action) ? 1 : 0;
    List<String> ends = arguments.subList(skipped, arguments.size());
    if (ends.isEmpty()) {
      throw Command.WATCH.usageError();
    }
    String text = line.textAfter(skipped);
    if (ends.size() <= 2 && ends.stream().allMatch(operands::isKnown)) {
      watchAddresses(action, ends);
    } else if (ends.size() > 1 && ends.get(0).equalsIgnoreCase("var")) {
      watchVariable(action, line.textAfter(skipped + 1));
    } else if (C_PUNCTUATION.matcher(text).find()
        || variables.isLocal(text)
        || !watchpointsOn(text).isEmpty()) {
      watchVariable(action, text);
    } else if (ends.size() <= 2) {
      watchAddresses(action, ends);
    } else {
      throw Command.WATCH.usageError();
    }
  }

  private void watchAddresses(String action, List<String> ends) {
    String first = ends.get(0);
    AddressRange range =
        operands.range(first, ends.get(ends.size() - 1), ErrorWording.ADDRESS_OR_LABEL);
    if (action.equals("clear")) {
      watchpointsOn(first).forEach(debugger::remove);
      debugger.removeWatchpoint(range.first(), range.last());
      replies.print("Watchpoint cleared at " + range);
      return;
    }
    debugger.addWatchpoint(range.first(), range.last(), action.equals("access"));
    replies.print("Watchpoint set at " + range);
    if (ends.size() == 1) {
      variables.noteIfLocal(first, "watch var " + first);
      List<CVariable> globals = debugger.machine().debugInfo().c().globalsNamed(first);
      if (globals.size() == 1 && globals.get(0).type().size() > 1) {
        replies.note("that is its first word; 'watch var " + first + "' watches all of it");
      }
    }
  }

  private void watchVariable(String action, String expression) {
    if (action.equals("clear")) {
      List<Breakpoint> found = watchpointsOn(expression);
      if (found.isEmpty()) {
        throw new CommandException("Error: no watchpoint is on '" + expression + "'");
      }
      found.forEach(debugger::remove);
      replies.print("Watchpoint cleared on " + expression);
      return;
    }
    Variable variable = variables.evaluate(expression);
    List<Integer> words = debugger.watch(variable, action.equals("access")).addresses();
    AddressRange range = new AddressRange(words.get(0), words.get(words.size() - 1));
    replies.print("Watchpoint set on " + expression + ", at " + range);
  }

  private List<Breakpoint> watchpointsOn(String expression) {
    return debugger.breakpoints().stream()
        .filter(set -> StopReports.watchesVariable(set) && set.place().equals(expression))
        .toList();
  }
}
