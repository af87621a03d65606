package dev.plover.lc4.c.tree;

import dev.plover.lc4.c.report.Position;
import java.util.List;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** A statement. */
public sealed interface Stmt {
  Stmt EMPTY = new Compound(List.of());

  /**
   * Statements in sequence.
   *
   * @param variables the automatic and static ones whose scope ends with it, as they were declared
   */
  record Compound(List<Stmt> statements, List<Symbol> variables) implements Stmt {
    public Compound(List<Stmt> statements) {
      this(statements, List.of());
    }
  }

  record Expression(Position position, Expr expression) implements Stmt {}

  /** A local variable without an initializer, whose value is unknown each time this is passed. */
  record Declare(Symbol variable) implements Stmt {}

  record Initialize(Position position, Symbol variable, List<Initializer> initializers)
      implements Stmt {}

  /** One test of an {@link If} and what it guards. */
  record Arm(Position position, Expr test, Stmt body) {}

  /** A whole chain of {@code else if}, kept flat so that its length is not a depth. */
  record If(List<Arm> arms, Stmt otherwise) implements Stmt {}

  /** Any loop; {@code position} is that of its test. */
  record Loop(
      Position position,
      boolean testsFirst,
      Expr test,
      Stmt body,
      Stmt step,
      Label continueLabel,
      Label breakLabel)
      implements Stmt {}

  record Switch(
      Position position,
      Expr selector,
      NavigableMap<Integer, Label> cases,
      Label defaultLabel,
      Stmt body)
      implements Stmt {}

  /** Also {@code break} and {@code continue}. */
  record Goto(Position position, Label label) implements Stmt {}

  record Return(Position position, @Nullable Expr value) implements Stmt {}

  /** A place that can be jumped to, known by its identity. */
  final class Label implements Stmt {}
}
