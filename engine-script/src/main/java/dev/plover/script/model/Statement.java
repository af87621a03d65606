package dev.plover.script.model;

import java.util.List;

/** One step of what an action does. */
public sealed interface Statement {
  /** Handles each kind of statement. It has no defaults, so a new kind cannot be overlooked. */
  interface Visitor {
    void visit(Print print);

    void visit(If conditional);

    void visit(Change change);

    void visit(Lose lose);
  }

  void accept(Visitor visitor);

  /** Shows the text. */
  record Print(String text) implements Statement {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }
  }

  /** Runs the first branch whose condition holds. An {@code else} is a branch that always does. */
  record If(List<Branch> branches) implements Statement {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }
  }

  /** Changes the flag, item or room that the verb takes. */
  record Change(Verb verb, int target) implements Statement {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }
  }

  /** Ends the action and the game. */
  record Lose() implements Statement {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }
  }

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
}
