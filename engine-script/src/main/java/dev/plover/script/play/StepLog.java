package dev.plover.script.play;

import dev.plover.script.rules.RuleListener;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the rules did in one step, kept so that it can be put into words if anyone asks. */
final class StepLog implements RuleListener {
  /** One thing that happened. */
  sealed interface Effect {}

  record Blocked(List<Integer> needs) implements Effect {}

  record Moved(int room) implements Effect {}

  record Placed(int item, Cause cause) implements Effect {}

  /** The secrets that were not already held. There is at least one. */
  record Revealed(List<Integer> secrets) implements Effect {}

  record Printed(String text) implements Effect {}

  private final List<Effect> effects = new ArrayList<>();
  private final List<Integer> secrets = new ArrayList<>();
  private final Set<Integer> placedItems = new LinkedHashSet<>();

  List<Effect> effects() {
    return effects;
  }

  /** Returns the items that changed place, the latest last. */
  Set<Integer> placedItems() {
    return placedItems;
  }

  @Override
  public void blocked(List<Integer> needs) {
    effects.add(new Blocked(needs));
  }

  @Override
  public void moved(int room) {
    effects.add(new Moved(room));
  }

  @Override
  public void placed(int item, Cause cause) {
    placedItems.remove(item);
    placedItems.add(item);
    if (cause == Cause.FOUND) {
      secrets.add(item);
    } else {
      effects.add(new Placed(item, cause));
    }
  }

  @Override
  public void revealed() {
    if (!secrets.isEmpty()) {
      effects.add(new Revealed(secrets));
    }
  }

  @Override
  public void printed(String text) {
    effects.add(new Printed(text));
  }
}
