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
  public void play(State state, int step, Witness witness) {
    if (Step.isMove(step)) {
      Door door = requireNonNull(game.room(state.room()).door(Step.direction(step)));
      if (holdsAll(state, door.keys(), witness)) {
        enter(state, door.target(), witness);
      }
      return;
    }
    Use use = Step.use(game, step);
    if (!holdsAll(state, use.needs(), witness)) {
      return;
    }
    if (use.kind() == Use.Kind.PICKUP) {
      give(state, use.item(), Witness.Cause.PICKED_UP, witness);
    } else if (use.kind() == Use.Kind.DROP) {
      state.place(use.item(), State.inRoom(state.room()));
      witness.placed(use.item(), Witness.Cause.DROPPED);
    } else if (use.reveals() && !state.gaveSecrets(use.item())) {
      state.markSecretsGiven(use.item());
      for (int secret : game.item(use.item()).secrets()) {
        give(state, secret, Witness.Cause.FOUND, witness);
      }
      witness.revealed();
    }
    run(state, game.blockOf(use).statements(), witness);
  }

  private boolean liesHere(State state, int item) {
    return state.location(item) == State.HOME
        ? game.item(item).homes().contains(state.room())
        : state.droppedIn(item) == state.room();
  }

  private static boolean holdsAll(State state, List<Integer> needs, Witness witness) {
    for (int i = 0; i < needs.size(); i++) {
      if (!state.holds(needs.get(i))) {
        witness.blocked(needs);
        return false;
      }
    }
    return true;
  }

  private static void enter(State state, int room, Witness witness) {
    state.enter(room);
    witness.moved(room);
  }

  private static void give(State state, int item, Witness.Cause cause, Witness witness) {
    if (!state.holds(item)) {
      state.place(item, State.HELD);
      witness.placed(item, cause);
    }
  }

  private void run(State state, List<Statement> statements, Witness witness) {
    for (int i = 0; i < statements.size() && !state.isLost(); i++) {
      Statement statement = statements.get(i);
      if (statement instanceof Statement.Print print) {
        witness.printed(print.text());
      } else if (statement instanceof Statement.Change change) {
        apply(state, change, witness);
      } else if (statement instanceof Statement.If choice) {
        for (Statement.Branch branch : choice.branches()) {
          if (isTrue(state, branch.condition())) {
            run(state, branch.body(), witness);
            break;
          }
        }
      } else {
        state.lose();
      }
    }
  }

  private void apply(State state, Statement.Change change, Witness witness) {
    int target = change.target();
    switch (change.verb()) {
      case SET -> state.setFlag(target, true);
      case CLEAR -> state.setFlag(target, false);
      case GIVE -> give(state, target, Witness.Cause.GIVEN, witness);
      case MOVE -> enter(state, target, witness);
      case CONSUME -> {
        boolean inSight = state.holds(target) || liesHere(state, target);
        state.place(target, State.GONE);
        if (inSight) {
          witness.placed(target, Witness.Cause.CONSUMED);
        }
      }
    }
  }

  private static boolean isTrue(State state, Condition condition) {
    if (condition instanceof Condition.Fact fact) {
      return switch (fact.subject()) {
        case HOLDS_ITEM -> state.holds(fact.id());
        case IN_ROOM -> state.room() == fact.id();
        case FLAG_SET -> state.isSet(fact.id());
      };
    } else if (condition instanceof Condition.Not not) {
      return !isTrue(state, not.operand());
    } else if (condition instanceof Condition.All all) {
      return !anyIs(false, state, all.operands());
    }
    return anyIs(true, state, ((Condition.Any) condition).operands());
  }

  private static boolean anyIs(boolean value, State state, List<Condition> conditions) {
    for (Condition condition : conditions) {
      if (isTrue(state, condition) == value) {
        return true;
      }
    }
    return false;
  }
}
