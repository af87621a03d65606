package dev.plover.lc4.c.lint;

import dev.plover.lc4.c.tree.Syntax;

/**
 * An expression, what is done with it, and where in its function that happens.
 *
 * @param node the last node before the expression is evaluated
 */
record Evaluation(Syntax syntax, Role role, FlowNode node) {
  /** What the enclosing expression or statement does with an expression. */
  enum Role {
    VALUE,
    /** Compares it with zero. */
    TEST,
    DISCARDED,
    /** Stores into it, or selects a part of it. */
    OBJECT,
    /** Takes its address. */
    ADDRESSED,
    /** Follows it, as a pointer. */
    DEREFERENCED,
    ARGUMENT,
    RETURNED
  }
}
