package dev.plover.script.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of what a block does. */
public sealed interface Statement {
  /** Handles each kind of statement. It has no defaults, so a new kind cannot be overlooked. */
  interface Visitor {
    void visit(Print print);

    void visit(Cue cue);

    void visit(If conditional);

    void visit(Change change);

    void visit(Put put);

    void visit(Arithmetic arithmetic);

    void visit(Stop stop);
  }

  void accept(Visitor visitor);

  /** Shows the text. */
  record Print(Text text) implements Statement {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }
  }

  /** Tells the host a name. */
  record Cue(String name) implements Statement {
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

    public Reference changed() {
      return switch (verb) {
        case SET, CLEAR -> Reference.flag(target);
        case GIVE -> Reference.holds(target);
        case CONSUME -> Reference.placeOf(target);
        case MOVE -> Reference.in(target);
      };
    }
  }

  /** Puts the item in a room, or {@link Condition#HERE}. */
  record Put(int item, int place) implements Statement {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }
  }

  /** Changes a number, which stops at its bounds. */
  record Arithmetic(int number, Operator operator, Operand operand) implements Statement {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }
  }

  /** Ends the action, or the game too, after showing the text. */
  record Stop(Ending ending, @Nullable Text text) implements Statement {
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

  /** The kinds of {@link Arithmetic}. */
  enum Operator {
    ASSIGN,
    ADD,
    SUBTRACT
  }

  /** The kinds of {@link Stop}. */
  enum Ending {
    REFUSE,
    WIN,
    LOSE
  }
}
