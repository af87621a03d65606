package dev.plover.script.play;

import dev.plover.script.rules.Witness;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the rules did in one step, kept so that it can be put into words if anyone asks. */
final class Story implements Witness {
  /** One thing that happened. */
  sealed interface Beat {}

  record Blocked(List<Integer> needs) implements Beat {}

  record Moved(int room) implements Beat {}

  record Placed(int item, Cause cause) implements Beat {}

  /** The secrets that were not already held. There is at least one. */
  record Revealed(List<Integer> secrets) implements Beat {}

  record Printed(String text) implements Beat {}

  private final List<Beat> beats = new ArrayList<>();
  private final List<Integer> secrets = new ArrayList<>();
  private final Set<Integer> placedItems = new LinkedHashSet<>();

  List<Beat> beats() {
    return beats;
  }

  /** Returns the items that changed place, the latest last. */
  Set<Integer> placedItems() {
    return placedItems;
  }

  @Override
  public void blocked(List<Integer> needs) {
    beats.add(new Blocked(needs));
  }

  @Override
  public void moved(int room) {
    beats.add(new Moved(room));
  }

  @Override
  public void placed(int item, Cause cause) {
    placedItems.remove(item);
    placedItems.add(item);
    if (cause == Cause.FOUND) {
      secrets.add(item);
    } else {
      beats.add(new Placed(item, cause));
    }
  }

  @Override
  public void revealed() {
    if (!secrets.isEmpty()) {
      beats.add(new Revealed(secrets));
    }
  }

  @Override
  public void printed(String text) {
    beats.add(new Printed(text));
  }
}
