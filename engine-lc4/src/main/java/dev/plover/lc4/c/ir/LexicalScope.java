package dev.plover.lc4.c.ir;

import dev.plover.lc4.c.tree.Symbol;
import org.jspecify.annotations.Nullable;

/** The local variables that have been declared at some point: the latest, and those before it. */
public final class LexicalScope {
  public final Symbol variable;
  public final @Nullable LexicalScope outer;

  /** How many variables there are. */
  public final int depth;

  public LexicalScope(Symbol variable, @Nullable LexicalScope outer) {
    this.variable = variable;
    this.outer = outer;
    this.depth = outer == null ? 1 : outer.depth + 1;
  }
}
