package dev.plover.lc4.c.ir;

import dev.plover.api.Source;
import dev.plover.lc4.c.report.Position;
import org.jspecify.annotations.Nullable;

/**
 * The statement that an instruction came from.
 *
 * @param scope null where there are no local variables
 */
public record SourcePoint(Position statement, @Nullable LexicalScope scope) {
  public Source source() {
    return statement.source();
  }

  public int line() {
    return statement.line();
  }

  public boolean isOnLineOf(SourcePoint other) {
    return line() == other.line() && source().name().equals(other.source().name());
  }
}
