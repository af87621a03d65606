package dev.plover.script.play;

import dev.plover.api.script.Choice;
import dev.plover.api.script.Direction;
import dev.plover.api.script.Message;
import dev.plover.script.model.Game;
import dev.plover.script.model.Use;
import dev.plover.script.rules.Step;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A step of one game, with its labels. Two are equal if they are the same step of the same game.
 */
final class StepChoice implements Choice {
  private final Game game;
  private final MessageCatalog catalog;
  private final int step;

  StepChoice(Game game, MessageCatalog catalog, int step) {
    this.game = game;
    this.catalog = catalog;
    this.step = step;
  }

  /** Returns an action's name as a player reads it. */
  static String verb(Game game, Use use) {
    return game.actionName(use).replace('_', ' ');
  }

  int step() {
    return step;
  }

  boolean belongsTo(Game other) {
    return game.fingerprint() == other.fingerprint();
  }

  @Override
  public Optional<Direction> direction() {
    return Step.isMove(step) ? Optional.of(Step.direction(step)) : Optional.empty();
  }

  @Override
  public Optional<String> action() {
    return Step.isMove(step)
        ? Optional.empty()
        : Optional.of(game.actionName(Step.use(game, step)));
  }

  @Override
  public Optional<String> item() {
    return Step.isMove(step) ? Optional.empty() : Optional.of(itemName());
  }

  @Override
  public String label() {
    return Step.isMove(step)
        ? shortLabel()
        : catalog.say(Message.ACTION_ON_ITEM, "action", shortLabel(), "item", itemName());
  }

  @Override
  public String shortLabel() {
    if (Step.isMove(step)) {
      return catalog.say(Message.GO, "direction", catalog.nameOf(Step.direction(step)));
    }
    Use use = Step.use(game, step);
    return switch (use.kind()) {
      case PICKUP -> catalog.say(Message.PICK_UP);
      case DROP -> catalog.say(Message.DROP);
      case OPEN -> catalog.say(Message.OPEN);
      case INTERACT -> catalog.say(Message.INTERACT);
      case OTHER -> {
        String verb = verb(game, use);
        yield Character.toTitleCase(verb.charAt(0)) + verb.substring(1);
      }
    };
  }

  private String itemName() {
    return game.item(Step.use(game, step).item()).name();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StepChoice that && step == that.step && belongsTo(that.game);
  }

  @Override
  public int hashCode() {
    return 31 * Long.hashCode(game.fingerprint()) + step;
  }

  @Override
  public String toString() {
    return label();
  }
}
