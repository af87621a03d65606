package dev.plover.script.model;

import java.util.List;
import java.util.function.Consumer;

/**
 * What an action does. Many items may share one.
 *
 * @param size a measure of the work of running it
 */
public record Block(List<Statement> statements, int size) {
  /** Visits every statement, however deep inside an {@code if}. */
  public void forEach(Consumer<Statement> visitor) {
    Statement.forEach(statements, visitor);
  }
}
