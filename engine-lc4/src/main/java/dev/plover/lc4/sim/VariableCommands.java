package dev.plover.lc4.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.StackFrame;
import dev.plover.api.lc4.Variable;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.debug.expression.NumberParser;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commands that choose a frame, and show and change C's variables in it. */
final class VariableCommands {
  private static final int MAX_DISPLAYS = 100;
  private static final Pattern ASSIGNMENT_SIGN = Pattern.compile("(?<![=<>!'])=(?!=)");

  /** What stands before the sign in {@code TARGET += VALUE} and its like. */
  private static final Pattern COMPOUND_ASSIGNMENT = Pattern.compile("(.+)([-+*/%&|^])");

  /** Whoever is used to C ends what they type with a semicolon. */
  private static final CharMatcher STATEMENT_END = CharMatcher.anyOf("; ");

  private final Debugger debugger;
  private final SourceView view;
  private final Replies replies;
  private final List<String> displays = new ArrayList<>();
  private int selected;
  private long selectedAtCount;
  private int selectedAtPc;

  VariableCommands(Debugger debugger, SourceView view, Replies replies) {
    this.debugger = debugger;
    this.view = view;
    this.replies = replies;
  }

  int selectedFrame() {
    if (selectedAtCount != debugger.machine().instructions()
        || selectedAtPc != debugger.machine().pc()
        || (selected > 0 && selected >= debugger.frames().size())) {
      selected = 0;
    }
    return selected;
  }

  void select(int index) {
    int count = index == 0 ? 1 : debugger.frames().size();
    checkArgument(index >= 0 && index < count, "there is no frame %s of %s", index, count);
    selected = index;
    selectedAtCount = debugger.machine().instructions();
    selectedAtPc = debugger.machine().pc();
  }

  /** Carries out {@code up}, {@code down} or {@code frame}. */
  void move(Command command, List<String> arguments) {
    int byDefault = command == Command.FRAME ? selectedFrame() : 1;
    int number = arguments.isEmpty() ? byDefault : NumberParser.parse(arguments.get(0)).orElse(-1);
    if (number < 0) {
      throw command.usageError();
    }
    int outermost = debugger.frames().size() - 1;
    int from = selectedFrame();
    if (command == Command.FRAME && number > outermost) {
      throw new CommandException("Error: the frames are numbered from 0 to " + outermost);
    } else if (command == Command.UP && from == outermost) {
      throw new CommandException("Error: this is the outermost frame");
    } else if (command == Command.DOWN && from == 0) {
      throw new CommandException("Error: this is the innermost frame");
    }
    select(
        switch (command) {
          case UP -> from + Math.min(number, outermost - from);
          case DOWN -> from - Math.min(number, from);
          default -> number;
        });
    replies.print("#" + selected + " " + frame().location());
    replies.print(view.sourceAt(frame().location().address()));
  }

  Variable evaluate(String expression) {
    return frame().evaluate(STATEMENT_END.trimTrailingFrom(expression));
  }

  void show(String expression) {
    replies.print(evaluate(expression).toString());
  }

  void locals() {
    StackFrame frame = frame();
    frame.locals().forEach(local -> replies.print(local.toString()));
    if (frame.locals().isEmpty()) {
      replies.print("No locals.");
      if (debugger.machine().debugInfo().c().functionAt(frame.location().address()).isEmpty()) {
        boolean hasCaller = selectedFrame() < debugger.frames().size() - 1;
        replies.note(
            frame.name()
                + " is not C that Plover compiled with -g; "
                + (hasCaller ? "'up' goes to its caller" : "'print' shows the registers"));
      }
    }
  }

  /** Returns whether a word names a parameter or a local variable of the chosen frame. */
  boolean isLocal(String word) {
    return NumberParser.parse(word).isEmpty()
        && !debugger.machine().debugInfo().c().files().isEmpty()
        && frame().locals().stream().anyMatch(local -> local.name().equals(word));
  }

  /** Says so if a command has taken a word for a label, though it is a variable's name too. */
  void noteIfLocal(String word, String alternative) {
    if (isLocal(word)) {
      replies.note(
          "'" + word + "' is read as a label; for the local variable, use '" + alternative + "'");
    }
  }

  static boolean isAssignment(String text) {
    return ASSIGNMENT_SIGN.matcher(text).find();
  }

  /** Carries out {@code TARGET = VALUE}. */
  void assign(String assignment) {
    Matcher sign = ASSIGNMENT_SIGN.matcher(assignment);
    if (!sign.find()) {
      throw Command.SET.usageError();
    }
    String left = assignment.substring(0, sign.start());
    String value = STATEMENT_END.trimTrailingFrom(assignment.substring(sign.end()));
    Matcher compound = COMPOUND_ASSIGNMENT.matcher(left);
    if (compound.matches()) {
      value = "(" + compound.group(1) + ")" + compound.group(2) + "(" + value + ")";
      left = compound.group(1);
    }
    Variable target = evaluate(left);
    // Setting the PC ends the frame that the target came from.
    boolean movesTheMachine = target.expression().equalsIgnoreCase("PC");
    target.set(value);
    replies.print((movesTheMachine ? evaluate("PC") : target).toString());
  }

  List<String> displays() {
    return List.copyOf(displays);
  }

  void display(String expression) {
    if (expression.isEmpty()) {
      if (displays.isEmpty()) {
        replies.print("No displays.");
      }
      for (String shown : displays) {
        replies.print((displays.indexOf(shown) + 1) + ": " + describe(shown));
      }
      return;
    } else if (displays.size() == MAX_DISPLAYS) {
      throw new CommandException("Error: there are already " + MAX_DISPLAYS + " displays");
    }
    show(expression);
    if (!displays.contains(expression)) {
      displays.add(expression);
    }
  }

  void undisplay(String which) {
    int number = NumberParser.parse(which).orElse(0);
    if (which.isEmpty()) {
      displays.clear();
    } else if (displays.contains(which)) {
      displays.remove(which);
    } else if (number >= 1 && number <= displays.size()) {
      displays.remove(number - 1);
    } else {
      throw new CommandException(
          "Error: '" + which + "' is not displayed; 'display' lists what is");
    }
  }

  /** Goes back to the innermost frame, and shows each display that has a value there. */
  void machineStopped() {
    selected = 0;
    for (String expression : displays) {
      try {
        show(expression);
      } catch (InvalidInputException notHere) {
        // A display of a local variable waits until its function runs again.
      }
    }
  }

  private String describe(String expression) {
    try {
      return evaluate(expression).toString();
    } catch (InvalidInputException e) {
      return expression + " (" + CommandException.reason(e) + ")";
    }
  }

  StackFrame frame() {
    return selectedFrame() == 0 ? debugger.innermostFrame() : debugger.frames().get(selected);
  }
}
