package dev.plover.script.rules;

import static java.util.Objects.requireNonNull;

import dev.plover.api.script.Status;
import dev.plover.script.model.Behavior;
import dev.plover.script.model.Block;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Use;
import java.util.ArrayList;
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
    if (state.ending() != Status.PLAYING) {
      return state.ending();
    }
    return game.hasPrize() && state.holds(game.prize()) ? Status.WON : Status.PLAYING;
  }

  /** Returns whether an action is offered on an item that lies in the player's room, or on none. */
  public boolean offersInRoom(Use use) {
    return use.kind() != Use.Kind.DROP && !(classic && use.kind() == Use.Kind.OTHER);
  }

  /** Returns whether an action is offered on an item that the player holds. */
  public boolean offersInHand(Use use) {
    return !classic && use.hasItem() && use.kind() != Use.Kind.PICKUP;
  }

  public boolean everOffers(Use use) {
    return offersInRoom(use) || offersInHand(use);
  }

  /** Returns whether a player whose game goes on may try a step. */
  public boolean offers(State state, int step) {
    if (Step.isMove(step)) {
      Door door = Step.door(game, state.room(), step);
      return door != null && holds(state, door.guard().offered());
    }
    Use use = Step.use(game, step);
    boolean atHand;
    if (!use.hasItem()) {
      atHand = offersInRoom(use) && (use.room() == Use.NONE || use.room() == state.room());
    } else if (state.holds(use.item())) {
      atHand = offersInHand(use);
    } else {
      atHand = offersInRoom(use) && new Evaluator(game, state).sees(use.item());
    }
    return atHand && holds(state, use.guard().offered());
  }

  /** Returns {@link #offers} as a condition, for one of a room's own exits or for any action. */
  public Condition whenOffered(int room, int step) {
    if (Step.isMove(step)) {
      return requireNonNull(Step.door(game, room, step)).guard().offered();
    }
    Use use = Step.use(game, step);
    List<Condition> atHand = new ArrayList<>();
    if (offersInHand(use)) {
      atHand.add(new Condition.Holds(use.item()));
    }
    if (offersInRoom(use) && use.hasItem()) {
      atHand.add(
          new Condition.All(
              List.of(
                  new Condition.Lies(use.item(), room),
                  new Condition.Not(game.item(use.item()).hidden()),
                  new Condition.Not(game.room(room).dark()))));
    } else if (offersInRoom(use) && (use.room() == Use.NONE || use.room() == room)) {
      atHand.add(Condition.always());
    }
    return new Condition.All(List.of(new Condition.Any(atHand), use.guard().offered()));
  }

  public boolean holds(State state, Condition condition) {
    return condition.isAlways()
        || (!condition.isNever() && condition.accept(new Evaluator(game, state)));
  }

  /** Takes a step that is on offer, and returns a measure of the work that it was. */
  public int play(State state, int step, RuleListener listener) {
    Interpreter interpreter = new Interpreter(game, state, listener);
    perform(state.room(), step, interpreter);
    return interpreter.work();
  }

  /** Returns whether {@link #perform} does nothing for an exit of a room but change the room. */
  public boolean isPlainWalk(RoomRule room, Door door) {
    return door.guard().isOpen()
        && door.leadsSomewhere()
        && game.room(door.target()).visit() == Block.EMPTY
        && room.turn() == Block.EMPTY
        && game.level().turn() == Block.EMPTY;
  }

  /** Says what a step that is on offer in a room consists of. */
  public void perform(int room, int step, StepExecutor executor) {
    RoomRule here = game.room(room);
    if (Step.isMove(step)) {
      Door door = requireNonNull(Step.door(game, room, step));
      if (!door.guard().isOpen()) {
        executor.require(door.guard());
      }
      if (door.leadsSomewhere()) {
        executor.enter(door.target());
      }
    } else {
      act(here, Step.use(game, step), executor);
    }
    if (here.turn() != Block.EMPTY) {
      executor.settle();
      executor.runIfIn(room, game.block(here.turn()));
    }
    if (game.level().turn() != Block.EMPTY) {
      executor.settle();
      executor.run(game.block(game.level().turn()));
    }
  }

  private void act(RoomRule here, Use use, StepExecutor executor) {
    runBefore(game.level().behavior(), use, executor);
    runBefore(here.behavior(), use, executor);
    if (use.hasItem()) {
      runBefore(game.item(use.item()).behavior(), use, executor);
    }
    executor.require(use.guard());
    if (use.kind() == Use.Kind.PICKUP) {
      executor.pickUp(use.item());
    } else if (use.kind() == Use.Kind.DROP) {
      executor.drop(use.item());
    } else if (use.reveals()) {
      executor.reveal(game.item(use.item()));
    }
    executor.run(game.blockOf(use));
  }

  private void runBefore(Behavior behavior, Use use, StepExecutor executor) {
    if (behavior.hasBlocksBefore()) {
      executor.run(game.block(behavior.beforeAny()));
      executor.run(game.block(behavior.blockBefore(use.action())));
    }
  }
}
