package dev.plover.api.lc4;

/**
 * The line of source that an instruction came from.
 *
 * @param file the name of the source
 * @param line the line, counted from 1
 */
public record SourceLine(String file, int line) {
  /** Returns {@code file:line}. */
  @Override
  public String toString() {
    return file + ":" + line;
  }
}
