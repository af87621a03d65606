package dev.plover.lc4.c.report;

import dev.plover.api.Source;

/**
 * A place in a source; lines and columns count from 1.
 *
 * @param macro the macro that is used there, if what is meant came out of its body; or empty
 */
public record Position(Source source, int line, int column, String macro) {
  public Position(Source source, int line, int column) {
    this(source, line, column, "");
  }

  /** Returns the place of the body of a macro that is used here. The outermost gives the name. */
  public Position inside(String name) {
    return macro.isEmpty() ? new Position(source, line, column, name) : this;
  }
}
