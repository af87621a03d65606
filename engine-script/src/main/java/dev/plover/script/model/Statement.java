package dev.plover.script.model;

import java.util.List;
import java.util.function.Consumer;

/** One step of what an action does. */
public sealed interface Statement {
  /** Shows the text. */
  record Print(String text) implements Statement {}

  /** Runs the first branch whose condition holds. An {@code else} is a branch that always does. */
  record If(List<Branch> branches) implements Statement {}

  /** Changes the flag, item or room that the verb takes. */
  record Change(Verb verb, int target) implements Statement {}

  /** Ends the action and the game. */
  record Lose() implements Statement {}

  /** One arm of an {@link If}. */
  record Branch(Condition condition, List<Statement> body) {}

  /** The kinds of {@link Change}. */
  enum Verb {
    SET,
    CLEAR,
    GIVE,
    CONSUME,
    MOVE
  }

  /** Visits every statement, however deep inside an {@code if}. */
  static void forEach(List<Statement> statements, Consumer<Statement> visitor) {
    for (Statement statement : statements) {
      visitor.accept(statement);
      if (statement instanceof If choice) {
        for (Branch branch : choice.branches()) {
          forEach(branch.body(), visitor);
        }
      }
    }
  }
}
