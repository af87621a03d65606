package dev.plover.samples.lc4.session;

import java.util.List;
import java.util.OptionalInt;

/**
 * One visible row of the tree of variables.
 *
 * @param path the names from the root down, which identify the row from one stop to the next
 * @param changed whether the last move of the machine, or an edit since, changed the value
 */
public record VariableRow(
    List<String> path,
    String type,
    String value,
    Folding folding,
    boolean changed,
    boolean assignable,
    OptionalInt address) {
  /** Whether a row has rows under it, and whether they are shown. */
  public enum Folding {
    LEAF,
    CLOSED,
    OPEN
  }

  /** The heading of the expressions that {@code display} was given. */
  static final String DISPLAYS = "Displayed";

  public boolean isDisplay() {
    return depth() == 1 && path.get(0).equals(DISPLAYS);
  }

  public String name() {
    return path.get(path.size() - 1);
  }

  /** Returns 0 for the heading of a group, 1 for a variable, and more for its parts. */
  public int depth() {
    return path.size() - 1;
  }
}
