package dev.plover.lc4.c.report;

import dev.plover.api.Source;
import org.jspecify.annotations.Nullable;

/**
 * A place in a source; lines and columns count from 1.
 *
 * @param macro the macro that is used there, if what is meant came out of its body; or empty
 * @param renumbering what the last {@code #line} before it said, if there is one
 */
public record Position(
    Source source, int line, int column, String macro, @Nullable Renumbering renumbering) {
  /** The effect of {@code #line}: a name for the file, and what to add to each line's number. */
  public record Renumbering(String fileName, int offset) {}

  public Position(Source source, int line, int column) {
    this(source, line, column, "", null);
  }

  /** Returns the place of the body of a macro that is used here. The outermost gives the name. */
  public Position inside(String name) {
    return isInMacro() ? this : new Position(source, line, column, name, renumbering);
  }

  /** Returns the place some characters further along the line. */
  public Position plus(int columns) {
    return new Position(source, line, column + columns, "", renumbering);
  }

  public boolean isInMacro() {
    return !macro.isEmpty();
  }

  /** Returns the file's name as messages and {@code __FILE__} give it. */
  public String presumedName() {
    return renumbering == null ? source.name() : renumbering.fileName();
  }

  /** Returns the line's number as messages and {@code __LINE__} give it. */
  public int presumedLine() {
    return renumbering == null
        ? line
        : (int) Math.max(1, Math.min(Integer.MAX_VALUE, (long) line + renumbering.offset()));
  }
}
