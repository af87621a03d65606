package dev.plover.script.check;

import dev.plover.script.rules.RuleListener;
import dev.plover.script.rules.State;
import java.util.BitSet;

/** The rooms entered and the items held at any moment of a search. */
final class VisitedSet implements RuleListener {
  private final Relevance relevance;
  private final BitSet rooms = new BitSet();
  private final BitSet items = new BitSet();

  VisitedSet(Relevance relevance, State origin) {
    this.relevance = relevance;
    rooms.set(origin.room());
    for (int item : relevance.items()) {
      items.set(item, origin.holds(item));
    }
  }

  @Override
  public void moved(int room) {
    rooms.set(room);
  }

  @Override
  public void placed(int item, Cause cause) {
    if (cause != Cause.CONSUMED && cause != Cause.PUT) {
      items.set(item);
    }
  }

  /** Returns whether a finished search shows that the player never enters the room. */
  boolean rulesOutRoom(int room) {
    return !rooms.get(room);
  }

  /** Returns whether a finished search shows that the player never holds the item. */
  boolean rulesOutItem(int item) {
    return relevance.location(item) && !items.get(item);
  }
}
