package dev.plover.script.rules;

import dev.plover.script.model.Condition;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import java.util.List;

/** Answers conditions about one state. */
final class Evaluator implements Condition.Visitor<Boolean> {
  private final Game game;
  private final State state;

  Evaluator(Game game, State state) {
    this.game = game;
    this.state = state;
  }

  /** Returns whether an item lies in the player's room, neither hidden nor in the dark. */
  boolean sees(int item) {
    return state.liesIn(game.item(item), state.room())
        && !game.item(item).hidden().accept(this)
        && !game.room(state.room()).dark().accept(this);
  }

  @Override
  public Boolean visit(Condition.Holds holds) {
    return state.holds(holds.item());
  }

  @Override
  public Boolean visit(Condition.InRoom inRoom) {
    return state.room() == inRoom.room();
  }

  @Override
  public Boolean visit(Condition.FlagSet flagSet) {
    Condition definition = game.flag(flagSet.flag()).definition();
    return definition == null ? state.isSet(flagSet.flag()) : definition.accept(this);
  }

  @Override
  public Boolean visit(Condition.Lies lies) {
    ItemRule item = game.item(lies.item());
    if (lies.place() == Condition.NOWHERE) {
      int location = state.location(item.id());
      return location == State.GONE || (location == State.HOME && item.homes().isEmpty());
    }
    return state.liesIn(item, lies.place() == Condition.HERE ? state.room() : lies.place());
  }

  @Override
  public Boolean visit(Condition.Compare compare) {
    return compare
        .relation()
        .holds(state.number(compare.number()), state.valueOf(compare.operand()));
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
    for (int i = 0; i < conditions.size(); i++) {
      if (conditions.get(i).accept(this) == value) {
        return true;
      }
    }
    return false;
  }
}
