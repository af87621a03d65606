package dev.plover.script.check;

import dev.plover.api.support.Interrupts;
import dev.plover.script.model.Block;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.Guard;
import dev.plover.script.model.Reference;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Statement;
import dev.plover.script.model.Use;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import dev.plover.script.rules.StateLayout;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the variables and actions that can affect winning (the cone of influence), in time linear
 * in the script. It works back from the prize, the exits and every {@code win} and {@code move}: an
 * action matters if it changes something that matters, and then so does all that it depends on.
 */
final class Relevance implements StateLayout.Selection {
  private final Rules rules;
  private final Game game;
  private final State origin;
  private final BitSet frozen;
  private final Monotonicity monotonicity;
  private final DependencyIndex index;

  private final BitSet items = new BitSet();
  private final BitSet heldTests = new BitSet();
  private final BitSet placeTests = new BitSet();
  private final BitSet secrets = new BitSet();
  private final BitSet flags = new BitSet();
  private final BitSet numbers = new BitSet();
  private final BitSet uses = new BitSet();
  private final BitSet blocksWithEffect = new BitSet();
  private final BitSet blocksScanned = new BitSet();
  private final Deque<Runnable> pending = new ArrayDeque<>();
  private boolean conditional;

  /** Analyzes a game for searches from the origin, in which the frozen numbers never change. */
  Relevance(Rules rules, State origin, BitSet frozen) {
    this.rules = rules;
    this.game = rules.game();
    this.origin = origin;
    this.frozen = frozen;
    monotonicity = new Monotonicity(game);
    index = new DependencyIndex(game);
    for (int id = 0; id < game.blocks().size(); id++) {
      if (index.blocksMovingPlayer.get(id) || game.block(id).mayEndWith(Statement.Ending.WIN)) {
        trackBlock(id);
      } else if (index.hooks.get(id) && game.block(id).mayStop()) {
        scan(id);
      }
    }
    if (game.hasPrize()) {
      trackItem(game.prize());
    }
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        trackGuard(door.guard());
      }
      trackAll(room.dark().references());
    }
    // An idle action can still matter by setting off a block, or by letting a turn go by.
    do {
      drain();
      Use wait = freeWait();
      if (hasEffectBeforeActions() || (isTimed() && wait == null)) {
        game.uses().forEach(use -> trackUse(use.id()));
      } else if (wait != null && isTimed()) {
        trackUse(wait.id());
      }
    } while (!pending.isEmpty());
  }

  @Override
  public boolean location(int item) {
    return items.get(item);
  }

  @Override
  public boolean anyRoom(int item) {
    return isPut(item) || game.item(item).has(Use.Kind.DROP) || origin.droppedIn(item) >= 0;
  }

  @Override
  public boolean secrets(int item) {
    return secrets.get(item);
  }

  @Override
  public boolean flag(int flag) {
    return flags.get(flag);
  }

  @Override
  public boolean number(int number) {
    return numbers.get(number);
  }

  /** Returns whether a statement puts the item in a room. */
  boolean isPut(int item) {
    return index.putItems.get(item);
  }

  boolean matters(Use use) {
    return uses.get(use.id());
  }

  /** Returns whether a block can change something that matters, or win. */
  boolean hasEffect(int block) {
    return blocksWithEffect.get(block);
  }

  /** Returns whether a block can change something that matters, or stop the action or the game. */
  boolean hasEffectOrStops(int block) {
    return hasEffect(block) || game.block(block).mayStop();
  }

  /** Returns whether a step can make a difference merely by being a turn. */
  boolean isTimed() {
    return index.turns.stream().anyMatch(this::hasEffectOrStops);
  }

  /** Returns whether any hook matters, or any condition other than a guard that acts as a lock. */
  boolean isConditional() {
    return conditional
        || index.hooks.stream().anyMatch(hook -> hasEffectOrStops(hook) && !isWinningVisit(hook));
  }

  private boolean isWinningVisit(int hook) {
    return !index.blocksBefore.get(hook)
        && !index.turns.get(hook)
        && game.block(hook).effects().stream().allMatch(Block.Effect::wins);
  }

  /**
   * Returns whether a condition that matters, and is more than a lock, asks if the item is held.
   */
  boolean isHoldingTested(int item) {
    return heldTests.get(item);
  }

  /** Returns whether a condition that matters asks where the item lies. */
  boolean isPlaceTested(int item) {
    return placeTests.get(item);
  }

  int[] items() {
    return items.stream().toArray();
  }

  int[] flags() {
    return flags.stream().toArray();
  }

  int[] numbers() {
    return numbers.stream().toArray();
  }

  /** Returns whether a block that runs before actions can change something that matters. */
  boolean hasEffectBeforeActions() {
    return blocksBefore().anyMatch(this::hasEffect);
  }

  IntStream blocksBefore() {
    return index.blocksBefore.stream();
  }

  /**
   * Returns whether the player can always let a turn go by, so that no other idle step is needed.
   */
  boolean hasFreeWait() {
    return freeWait() != null;
  }

  private @Nullable Use freeWait() {
    if (blocksBefore()
        .anyMatch(id -> hasEffect(id) || game.block(id).mayEndWith(Statement.Ending.LOSE))) {
      return null;
    }
    return game.level().behavior().uses().stream()
        .filter(use -> rules.everOffers(use) && use.guard().offered().isAlways())
        .filter(use -> !hasEffectOrStops(use.block()))
        .findFirst()
        .orElse(null);
  }

  private void drain() {
    while (!pending.isEmpty()) {
      Interrupts.check();
      pending.remove().run();
    }
  }

  private void trackItem(int item) {
    if (isNew(items, item)) {
      pending.add(() -> trackAll(game.item(item).hidden().references()));
      for (Use use : game.item(item).uses()) {
        if (use.kind().movesItem()) {
          trackUse(use.id());
        }
      }
      index.blocksChangingItem.forEach(item, this::trackBlock);
      index.containers.forEach(item, this::trackSecrets);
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
      index.usesOfBlock.forEach(block, this::trackUse);
      if (index.hooks.get(block)) {
        scan(block);
      }
    }
  }

  private void trackUse(int id) {
    Use use = game.uses().get(id);
    if (rules.everOffers(use) && isNew(uses, id)) {
      pending.add(
          () -> {
            if (use.hasItem()) {
              trackItem(use.item());
            }
            trackGuard(use.guard());
          });
      scan(use.block());
    }
  }

  private void scan(int block) {
    if (isNew(blocksScanned, block)) {
      Block scanned = game.block(block);
      pending.add(() -> trackInputs(scanned.inputs(), monotonicity.locksAWin(scanned)));
    }
  }

  private void trackGuard(Guard guard) {
    for (int i = 0; i < guard.needs().size(); i++) {
      trackItem(guard.needs().get(i));
    }
    if (guard.hasConditions()) {
      trackInputs(guard.references(), monotonicity.holdsOf(guard));
    }
  }

  private void trackInputs(List<Reference> inputs, boolean actAsLock) {
    if (!actAsLock) {
      trackAll(inputs);
      return;
    }
    for (Reference input : inputs) {
      if (input.subject() == Reference.Subject.HOLDS_ITEM) {
        trackItem(input.id());
      } else if (input.subject() == Reference.Subject.FLAG_SET) {
        trackFlag(input.id());
      }
    }
  }

  private void trackAll(List<Reference> inputs) {
    for (Reference input : inputs) {
      conditional = true;
      int id = input.id();
      switch (input.subject()) {
        case HOLDS_ITEM, ITEM_PLACE -> {
          (input.subject() == Reference.Subject.HOLDS_ITEM ? heldTests : placeTests).set(id);
          trackItem(id);
        }
        case FLAG_SET -> trackFlag(id);
        case NUMBER -> {
          if (!frozen.get(id) && isNew(numbers, id)) {
            index.blocksChangingNumber.forEach(id, this::trackBlock);
          }
        }
        case IN_ROOM -> {}
      }
    }
  }

  private void trackFlag(int id) {
    if (isNew(flags, id)) {
      Condition definition = game.flag(id).definition();
      if (definition != null) {
        trackAll(definition.references());
      }
      index.blocksChangingFlag.forEach(id, this::trackBlock);
    }
  }

  private static boolean isNew(BitSet set, int id) {
    boolean known = set.get(id);
    set.set(id);
    return !known;
  }
}
