package dev.plover.script.rules;

import static java.util.Objects.requireNonNull;

import dev.plover.api.script.Status;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.Statement;
import dev.plover.script.model.Use;
import java.util.List;

/** What a player may do in a game, and what comes of it. Immutable. */
public final class Rules {
  private final Game game;
  private final boolean classic;

  public Rules(Game game, boolean classic) {
    this.game = game;
    this.classic = classic;
  }

  public Game game() {
    return game;
  }

  /** Returns whether these are the original's rules: three actions, and none on held items. */
  public boolean isClassic() {
    return classic;
  }

  public Status status(State state) {
    if (state.isLost()) {
      return Status.LOST;
    }
    return state.holds(game.prize()) ? Status.WON : Status.PLAYING;
  }

  /** Returns whether an action is offered on an item that lies in the player's room. */
  public boolean offersInRoom(Use use) {
    return use.kind() != Use.Kind.DROP && !(classic && use.kind() == Use.Kind.OTHER);
  }

  /** Returns whether an action is offered on an item that the player holds. */
  public boolean offersInHand(Use use) {
    return !classic && use.kind() != Use.Kind.PICKUP;
  }

  public boolean everOffers(Use use) {
    return offersInRoom(use) || offersInHand(use);
  }

  /** Returns whether a player whose game goes on may try a step. */
  public boolean offers(State state, int step) {
    if (Step.isMove(step)) {
      return game.room(state.room()).door(Step.direction(step)) != null;
    }
    Use use = Step.use(game, step);
    return state.holds(use.item())
        ? offersInHand(use)
        : offersInRoom(use) && liesHere(state, use.item());
  }

  /** Takes a step that is on offer. */
  public void play(State state, int step, RuleListener listener) {
    if (Step.isMove(step)) {
      Door door = requireNonNull(game.room(state.room()).door(Step.direction(step)));
      if (holdsAll(state, door.keys(), listener)) {
        enter(state, door.target(), listener);
      }
      return;
    }
    Use use = Step.use(game, step);
    if (!holdsAll(state, use.needs(), listener)) {
      return;
    }
    if (use.kind() == Use.Kind.PICKUP) {
      give(state, use.item(), RuleListener.Cause.PICKED_UP, listener);
    } else if (use.kind() == Use.Kind.DROP) {
      state.place(use.item(), State.inRoom(state.room()));
      listener.placed(use.item(), RuleListener.Cause.DROPPED);
    } else if (use.reveals() && !state.gaveSecrets(use.item())) {
      state.markSecretsGiven(use.item());
      for (int secret : game.item(use.item()).secrets()) {
        give(state, secret, RuleListener.Cause.FOUND, listener);
      }
      listener.revealed();
    }
    new Interpreter(state, listener).run(game.blockOf(use).statements());
  }

  private boolean liesHere(State state, int item) {
    return state.location(item) == State.HOME
        ? game.item(item).homes().contains(state.room())
        : state.droppedIn(item) == state.room();
  }

  private static boolean holdsAll(State state, List<Integer> needs, RuleListener listener) {
    for (int i = 0; i < needs.size(); i++) {
      if (!state.holds(needs.get(i))) {
        listener.blocked(needs);
        return false;
      }
    }
    return true;
  }

  private static void enter(State state, int room, RuleListener listener) {
    state.enter(room);
    listener.moved(room);
  }

  private static void give(State state, int item, RuleListener.Cause cause, RuleListener listener) {
    if (!state.holds(item)) {
      state.place(item, State.HELD);
      listener.placed(item, cause);
    }
  }

  /** Runs statements on one state. */
  private final class Interpreter implements Statement.Visitor, Condition.Visitor<Boolean> {
    private final State state;
    private final RuleListener listener;

    Interpreter(State state, RuleListener listener) {
      this.state = state;
      this.listener = listener;
    }

    void run(List<Statement> statements) {
      for (int i = 0; i < statements.size() && !state.isLost(); i++) {
        statements.get(i).accept(this);
      }
    }

    @Override
    public void visit(Statement.Print print) {
      listener.printed(print.text());
    }

    @Override
    public void visit(Statement.If conditional) {
      for (Statement.Branch branch : conditional.branches()) {
        if (branch.condition().accept(this)) {
          run(branch.body());
          return;
        }
      }
    }

    @Override
    public void visit(Statement.Change change) {
      int target = change.target();
      switch (change.verb()) {
        case SET -> state.setFlag(target, true);
        case CLEAR -> state.setFlag(target, false);
        case GIVE -> give(state, target, RuleListener.Cause.GIVEN, listener);
        case MOVE -> enter(state, target, listener);
        case CONSUME -> {
          boolean inSight = state.holds(target) || liesHere(state, target);
          state.place(target, State.GONE);
          if (inSight) {
            listener.placed(target, RuleListener.Cause.CONSUMED);
          }
        }
      }
    }

    @Override
    public void visit(Statement.Lose lose) {
      state.lose();
    }

    @Override
    public Boolean visit(Condition.Fact fact) {
      return switch (fact.subject()) {
        case HOLDS_ITEM -> state.holds(fact.id());
        case IN_ROOM -> state.room() == fact.id();
        case FLAG_SET -> state.isSet(fact.id());
      };
    }

    @Override
    public Boolean visit(Condition.Not not) {
      return !not.operand().accept(this);
    }

    @Override
    public Boolean visit(Condition.All all) {
      return !anyIs(false, all.operands());
    }

    @Override
    public Boolean visit(Condition.Any any) {
      return anyIs(true, any.operands());
    }

    private boolean anyIs(boolean value, List<Condition> conditions) {
      for (Condition condition : conditions) {
        if (condition.accept(this) == value) {
          return true;
        }
      }
      return false;
    }
  }
}
