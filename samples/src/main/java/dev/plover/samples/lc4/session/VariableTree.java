package dev.plover.samples.lc4.session;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.StackFrame;
import dev.plover.api.lc4.Variable;
import dev.plover.samples.lc4.session.VariableRow.Folding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Flattens a frame's variables into rows, reading only the parts that the user has opened. */
final class VariableTree {

  /** A longer array is divided into ranges. */
  private static final int PAGE = 100;

  /** A row of one call; {@code call} is "" for a row that belongs to none. */
  private record Key(String call, List<String> path) {}

  private final Set<List<String>> toggled = new HashSet<>();
  private final Map<List<String>, Variable> shown = new HashMap<>();
  private final List<VariableRow> rows = new ArrayList<>();
  private Map<Key, String> values = new HashMap<>();
  private Map<Key, String> valuesBefore = Map.of();

  /** Opens a closed row, or closes an open one. Groups start open, and all else closed. */
  void toggle(List<String> path) {
    if (!toggled.remove(path)) {
      toggled.add(path);
    }
  }

  /** Returns the variable of a row from the last {@link #rows}. */
  Optional<Variable> variableAt(List<String> path) {
    return Optional.ofNullable(shown.get(path));
  }

  /** Makes the values seen so far those that later ones are compared with, or forgets them. */
  void machineMoved(boolean compare) {
    valuesBefore = compare ? values : Map.of();
    values = new HashMap<>();
  }

  /**
   * Returns the rows for a frame.
   *
   * @param callers how many frames are outside this one, which tells recursive calls apart
   */
  List<VariableRow> rows(
      StackFrame frame, int callers, List<String> displays, List<Variable> globals) {
    rows.clear();
    shown.clear();
    String call = frame.name() + "/" + callers;
    if (addGroup(VariableRow.DISPLAYS, displays)) {
      displays.forEach(expression -> addDisplay(call, frame, expression));
    }
    addVariables("Locals", call, frame.locals());
    addVariables("Globals", "", globals);
    return List.copyOf(rows);
  }

  private void addVariables(String group, String call, List<Variable> variables) {
    if (addGroup(group, variables)) {
      for (Variable variable : variables) {
        add(call, unusedPath(List.of(group), variable.name()), variable);
      }
    }
  }

  private boolean addGroup(String name, List<?> members) {
    if (members.isEmpty()) {
      return false;
    }
    boolean open = !toggled.contains(List.of(name));
    addText(List.of(name), "", open ? Folding.OPEN : Folding.CLOSED);
    return open;
  }

  private void addDisplay(String call, StackFrame frame, String expression) {
    List<String> path = List.of(VariableRow.DISPLAYS, expression);
    try {
      add(call, path, frame.evaluate(expression));
    } catch (InvalidInputException e) {
      addText(path, "<" + e.diagnostics().get(0).message() + ">", Folding.LEAF);
    }
  }

  private void add(String call, List<String> path, Variable variable) {
    List<Variable> children = variable.children();
    Folding folding = children.isEmpty() ? Folding.LEAF : foldingOf(path);
    String value = variable.value();
    Key key = new Key(call, path);
    values.put(key, value);
    shown.put(path, variable);
    boolean changed = !valuesBefore.getOrDefault(key, value).equals(value);
    rows.add(
        new VariableRow(
            path,
            variable.type(),
            value,
            folding,
            changed,
            variable.isAssignable(),
            variable.address()));
    if (folding == Folding.OPEN) {
      addChildren(call, path, children);
    }
  }

  private void addChildren(String call, List<String> parent, List<Variable> children) {
    if (children.size() <= PAGE) {
      children.forEach(child -> add(call, unusedPath(parent, child.name()), child));
      return;
    }
    for (List<Variable> page : Lists.partition(children, PAGE)) {
      String range = page.get(0).name() + " to " + page.get(page.size() - 1).name();
      List<String> path = unusedPath(parent, range);
      addText(path, "", foldingOf(path));
      if (toggled.contains(path)) {
        addChildren(call, path, page);
      }
    }
  }

  private void addText(List<String> path, String text, Folding folding) {
    rows.add(
        new VariableRow(
            path,
            "",
            text,
            folding,
            /* changed= */ false,
            /* assignable= */ false,
            OptionalInt.empty()));
  }

  private Folding foldingOf(List<String> path) {
    return toggled.contains(path) ? Folding.OPEN : Folding.CLOSED;
  }

  /** Two variables can share a name: one hides the other, or each is static in its own file. */
  private List<String> unusedPath(List<String> parent, String name) {
    List<String> path = ImmutableList.<String>builder().addAll(parent).add(name).build();
    return shown.containsKey(path) ? unusedPath(parent, name + "'") : path;
  }
}
