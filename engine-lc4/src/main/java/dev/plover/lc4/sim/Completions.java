package dev.plover.lc4.sim;

import dev.plover.api.lc4.StackFrame;
import dev.plover.lc4.debug.expression.MachineRegister;
import dev.plover.lc4.debug.expression.NameScope;
import dev.plover.lc4.machine.Machine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the words that could come next at the prompt. File names are left to the host. */
final class Completions {
  private Completions() {}

  static List<String> of(String line, Machine machine, StackFrame frame) {
    String[] words = line.stripLeading().split("\\s+", -1);
    String begun = words[words.length - 1];
    List<String> candidates =
        words.length == 1
            ? Command.fullNames()
            : Command.named(words[0])
                .map(command -> arguments(command, words.length == 2, machine, frame))
                .orElse(List.of());
    return candidates.stream()
        .filter(word -> word.regionMatches(/* ignoreCase= */ true, 0, begun, 0, begun.length()))
        .distinct()
        .sorted()
        .toList();
  }

  private static List<String> arguments(
      Command command, boolean first, Machine machine, StackFrame frame) {
    List<String> words = new ArrayList<>(first ? keywords(command) : List.of());
    if (command == Command.SET || command == Command.CHECK || command == Command.PRINT) {
      Arrays.stream(MachineRegister.values()).map(MachineRegister::name).forEach(words::add);
    }
    boolean takesLabels =
        switch (command) {
          case BREAK, CHECK, DUMP, GOTO, LIST, PRINT, REVERSE_CONTINUE, SET, WATCH -> true;
          default -> false;
        };
    if (takesLabels) {
      words.addAll(machine.symbols().keySet());
    }
    boolean takesC =
        switch (command) {
          case BREAK, CALL, DISPLAY, SET, SHOW, UNDISPLAY, WATCH -> true;
          default -> false;
        };
    if (takesC) {
      words.addAll(new NameScope(machine.debugInfo(), frame.location().address()).cNames());
    }
    return words;
  }

  private static List<String> keywords(Command command) {
    return switch (command) {
      case BREAK -> List.of("set", "clear", "list");
      case CHECK -> List.of("count", "cumulative", "reset");
      case DUMP -> List.of("-check", "-coe", "-readmemh", "-disasm");
      case HELP -> Command.fullNames();
      case PROFILE -> List.of("reset");
      case TRACE -> List.of("on", "off");
      case WATCH -> List.of("set", "access", "clear", "var");
      default -> List.of();
    };
  }
}
