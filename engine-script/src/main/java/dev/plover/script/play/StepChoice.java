package dev.plover.script.play;

import dev.plover.api.script.Choice;
import dev.plover.api.script.Direction;
import dev.plover.script.model.Game;
import dev.plover.script.model.Heading;
import dev.plover.script.model.Use;
import dev.plover.script.model.Way;
import dev.plover.script.rules.Step;
import dev.plover.script.text.MessageCatalog;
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

  int step() {
    return step;
  }

  boolean belongsTo(Game other) {
    return game.fingerprint() == other.fingerprint();
  }

  @Override
  public String id() {
    return Step.id(game, step);
  }

  @Override
  public Optional<Direction> direction() {
    return way().map(Way::heading).flatMap(Heading::side);
  }

  @Override
  public Optional<String> exit() {
    return way().map(Way::name);
  }

  @Override
  public Optional<String> action() {
    return use().map(game::actionName);
  }

  @Override
  public Optional<String> item() {
    return use().filter(Use::hasItem).map(use -> game.item(use.item()).name());
  }

  @Override
  public String label() {
    return catalog.label(step);
  }

  @Override
  public String shortLabel() {
    return Step.isMove(step) ? label() : catalog.label(Step.use(game, step));
  }

  private Optional<Way> way() {
    return Step.isMove(step) ? Optional.of(Step.way(game, step)) : Optional.empty();
  }

  private Optional<Use> use() {
    return Step.isMove(step) ? Optional.empty() : Optional.of(Step.use(game, step));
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
