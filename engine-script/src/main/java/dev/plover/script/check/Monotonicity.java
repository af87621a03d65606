package dev.plover.script.check;

import dev.plover.script.model.Block;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Game;
import dev.plover.script.model.Guard;
import dev.plover.script.model.Statement;
import java.util.BitSet;
import java.util.List;

/** Tells the conditions that, like a key in a lock, stay true for a player who only gains. */
final class Monotonicity implements Condition.Visitor<Boolean> {
  private final Game game;
  private final BitSet cleared = new BitSet();

  Monotonicity(Game game) {
    this.game = game;
    for (Block block : game.blocks()) {
      for (Statement.Change change : block.changes()) {
        if (change.verb() == Statement.Verb.CLEAR) {
          cleared.set(change.target());
        }
      }
    }
  }

  boolean holdsOf(Guard guard) {
    return guard.test().accept(this) && guard.offered().accept(this);
  }

  /** Returns whether all that a block's conditions decide is one {@code win}, which they lock. */
  boolean locksAWin(Block block) {
    List<Block.Effect> guarded =
        block.effects().stream().filter(effect -> !effect.guards().isEmpty()).toList();
    if (guarded.size() != 1 || !guarded.get(0).wins()) {
      return false;
    }
    // Any other input is a branch before this one, whose condition would have to be false.
    Condition all = new Condition.All(guarded.get(0).guards());
    return all.references().size() == block.inputs().size() && all.accept(this);
  }

  @Override
  public Boolean visit(Condition.Holds holds) {
    return true;
  }

  @Override
  public Boolean visit(Condition.InRoom inRoom) {
    return true;
  }

  @Override
  public Boolean visit(Condition.FlagSet flagSet) {
    return game.flag(flagSet.flag()).definition() == null && !cleared.get(flagSet.flag());
  }

  @Override
  public Boolean visit(Condition.Lies lies) {
    return false;
  }

  @Override
  public Boolean visit(Condition.Compare compare) {
    return false;
  }

  @Override
  public Boolean visit(Condition.Not not) {
    return false;
  }

  @Override
  public Boolean visit(Condition.All all) {
    return holdsOfEach(all.operands());
  }

  @Override
  public Boolean visit(Condition.Any any) {
    return holdsOfEach(any.operands());
  }

  private boolean holdsOfEach(List<Condition> operands) {
    for (Condition operand : operands) {
      if (!operand.accept(this)) {
        return false;
      }
    }
    return true;
  }
}
