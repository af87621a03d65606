package dev.plover.lc4.c.tree;

import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.types.Member;
import dev.plover.lc4.c.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A typed expression. Conversions between scalars change no bits, so they mostly leave no node, and
 * signedness shows in the choice of operator.
 */
public sealed interface Expr {
  Type type();

  /** A number, held as a signed word. */
  record Constant(Type type, int value) implements Expr {}

  record Variable(Type type, Symbol symbol) implements Expr {}

  /** A compound literal in a function: an unnamed local, which is set each time it is evaluated. */
  record CompoundLiteral(Type type, Symbol object, List<Initializer> initializers)
      implements Expr {}

  record Dereference(Type type, Expr pointer) implements Expr {}

  record MemberAccess(Type type, Expr object, Member member) implements Expr {}

  record AddressOf(Type type, Expr object) implements Expr {}

  /** The operand's bits under another type; never an lvalue. */
  record Cast(Type type, Expr operand) implements Expr {}

  /**
   * The left operand of {@code a + b + ...} nests without limit, so walk it with a loop.
   *
   * @param remainder the place of the operator, if it is a signed {@code %}
   */
  record Binary(Type type, Op op, Expr left, Expr right, @Nullable Position remainder)
      implements Expr {
    public Binary(Type type, Op op, Expr left, Expr right) {
      this(type, op, left, right, null);
    }
  }

  record Comparison(Type type, Condition condition, Expr left, Expr right) implements Expr {}

  /** A run of {@code &&}, or of {@code ||}. */
  record Logical(Type type, boolean conjunction, List<Expr> operands) implements Expr {}

  record Conditional(Type type, Expr test, Expr then, Expr otherwise) implements Expr {}

  record Assignment(Type type, Expr target, Expr value) implements Expr {}

  /**
   * A compound assignment, increment or decrement; {@code value} reads the target as {@link
   * OldValue}.
   */
  record CompoundAssignment(Type type, Expr target, Expr value, boolean postfix) implements Expr {}

  /** What the target of the nearest enclosing {@link CompoundAssignment} held. */
  record OldValue(Type type) implements Expr {}

  record Call(Type type, Expr function, List<Expr> arguments) implements Expr {}

  /** A run of the comma operator. */
  record Comma(Type type, List<Expr> operands) implements Expr {}
}
