package dev.plover.script.check;

import dev.plover.api.support.IntList;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Statement;
import dev.plover.script.model.Use;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.StateLayout;
import java.util.BitSet;

/**
 * Finds the variables and actions that can affect winning (the cone of influence). It works back
 * from the prize, the locks and every {@code move}: an action matters if it changes something that
 * matters, and then so does all that the action depends on.
 */
final class Relevance {
  private final Rules rules;
  private final Game game;
  private final IntMultimap blocksChangingItem = new IntMultimap();
  private final IntMultimap blocksChangingFlag = new IntMultimap();
  private final IntMultimap containers = new IntMultimap();
  private final IntMultimap usesOfBlock = new IntMultimap();
  private final BitSet holdable = new BitSet();

  private final BitSet items = new BitSet();
  private final BitSet testedItems = new BitSet();
  private final BitSet secrets = new BitSet();
  private final BitSet flags = new BitSet();
  private final BitSet uses = new BitSet();
  private final BitSet blocksWithEffect = new BitSet();
  private final BitSet blocksScanned = new BitSet();
  private final IntList pendingUses = new IntList();
  private boolean onlyGains = true;

  Relevance(Rules rules) {
    this.rules = rules;
    this.game = rules.game();
    indexItems();
    for (int id = 0; id < game.blocks().size(); id++) {
      indexBlock(id);
    }
    trackItem(game.prize());
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        door.keys().forEach(this::trackItem);
      }
    }
    for (int i = 0; i < pendingUses.size(); i++) {
      trackDependencies(game.uses().get(pendingUses.get(i)));
    }
    for (int id : pendingUses.toArray()) {
      onlyGains &= !canSetBack(game.uses().get(id));
    }
    for (int id = blocksScanned.nextSetBit(0); id >= 0; id = blocksScanned.nextSetBit(id + 1)) {
      onlyGains &= game.blocks().get(id).changes().stream().noneMatch(this::takesAway);
    }
  }

  StateLayout layout() {
    return new StateLayout(game, items::get, secrets::get, flags::get);
  }

  boolean matters(Use use) {
    return uses.get(use.id());
  }

  int[] items() {
    return items.stream().toArray();
  }

  int[] flags() {
    return flags.stream().toArray();
  }

  boolean tracks(int item) {
    return items.get(item);
  }

  /** Returns false only for an item that nothing can put in the player's hands. */
  boolean isHoldable(int item) {
    return holdable.get(item);
  }

  /**
   * Returns whether this drops an item that it is always at least as good to keep. A way to win
   * never needs such a step, though it can lead to a dead end.
   */
  boolean isPointlessDrop(Use use) {
    if (use.kind() != Use.Kind.DROP || testedItems.get(use.item())) {
      return false;
    }
    for (Use sibling : game.item(use.item()).uses()) {
      if (sibling.kind().movesItem() && blocksWithEffect.get(sibling.block())) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether, pointless drops aside, no action can leave the player worse off. */
  boolean onlyGains() {
    return onlyGains;
  }

  private void indexItems() {
    for (ItemRule item : game.items()) {
      for (int secret : item.secrets()) {
        containers.add(secret, item.id());
        holdable.set(secret);
      }
      if (item.has(Use.Kind.PICKUP)) {
        holdable.set(item.id());
      }
    }
    for (Use use : game.uses()) {
      usesOfBlock.add(use.block(), use.id());
    }
  }

  private void indexBlock(int id) {
    for (Statement.Change change : game.blocks().get(id).changes()) {
      switch (change.verb()) {
        case SET, CLEAR -> blocksChangingFlag.add(change.target(), id);
        case CONSUME -> blocksChangingItem.add(change.target(), id);
        case GIVE -> {
          blocksChangingItem.add(change.target(), id);
          holdable.set(change.target());
        }
        case MOVE -> trackBlock(id);
      }
    }
  }

  private void trackItem(int item) {
    if (isNew(items, item)) {
      for (Use use : game.item(item).uses()) {
        if (use.kind().movesItem()) {
          trackUse(use.id());
        }
      }
      blocksChangingItem.forEach(item, this::trackBlock);
      containers.forEach(item, this::trackSecrets);
    }
  }

  private void trackSecrets(int container) {
    if (isNew(secrets, container)) {
      for (Use use : game.item(container).uses()) {
        if (use.reveals()) {
          trackUse(use.id());
        }
      }
    }
  }

  private void trackBlock(int block) {
    if (isNew(blocksWithEffect, block)) {
      usesOfBlock.forEach(block, this::trackUse);
    }
  }

  private void trackUse(int use) {
    if (rules.everOffers(game.uses().get(use)) && isNew(uses, use)) {
      pendingUses.add(use);
    }
  }

  private void trackDependencies(Use use) {
    trackItem(use.item());
    use.needs().forEach(this::trackItem);
    if (isNew(blocksScanned, use.block())) {
      for (Condition condition : game.blockOf(use).decidingConditions()) {
        condition.facts().forEach(this::trackFact);
        onlyGains = false;
      }
    }
  }

  /** Returns whether the action is a drop that matters, or one that taking its item forfeits. */
  private boolean canSetBack(Use use) {
    return switch (use.kind()) {
      case PICKUP -> false;
      case DROP -> !isPointlessDrop(use);
      case OPEN, INTERACT, OTHER -> !rules.offersInHand(use) && isHoldable(use.item());
    };
  }

  private void trackFact(Condition.Fact fact) {
    if (fact.subject() == Condition.Subject.HOLDS_ITEM) {
      testedItems.set(fact.id());
      trackItem(fact.id());
    } else if (fact.subject() == Condition.Subject.FLAG_SET && isNew(flags, fact.id())) {
      blocksChangingFlag.forEach(fact.id(), this::trackBlock);
    }
  }

  private boolean takesAway(Statement.Change change) {
    return switch (change.verb()) {
      case MOVE -> true;
      case CONSUME -> items.get(change.target());
      case SET, CLEAR, GIVE -> false;
    };
  }

  private static boolean isNew(BitSet set, int index) {
    boolean known = set.get(index);
    set.set(index);
    return !known;
  }
}
