package dev.plover.script.rules;

import dev.plover.script.model.Block;
import dev.plover.script.model.Guard;
import dev.plover.script.model.ItemRule;

/**
 * Carries out the parts of a step, in the order that {@link Rules#perform} gives them. Play does so
 * on one state, and the checker on sets of states.
 *
 * <p>After a refusal each part does nothing until {@link #settle}, and after the game's end nothing
 * at all.
 */
public interface StepExecutor {
  void run(Block block);

  /** Runs a block if the player is in the room. */
  void runIfIn(int room, Block block);

  /** Refuses the step unless the player holds what the guard needs and passes its test. */
  void require(Guard guard);

  /** Puts the player in a room, and runs its block for each visit. */
  void enter(int room);

  void pickUp(int item);

  void drop(int item);

  /** Gives an item's secrets, unless it has given them before. */
  void reveal(ItemRule item);

  /** Ends a refusal, and ends the game if the player holds the prize. */
  void settle();
}
