package dev.plover.api.script;

import dev.plover.api.Diagnostic;
import java.util.List;

/** All that the checker found out about a game. Immutable. */
public interface CheckReport {
  /** Returns the verdict, with a walkthrough or with what blocks the way. */
  Solution solution();

  /** Returns all that is probably not what the author meant: one warning for each mistake. */
  List<Diagnostic> warnings();

  /** Returns the dead ends of a winnable game, nearest first: one for each room, 100 at most. */
  List<DeadEnd> deadEnds();

  /**
   * Returns whether the search for dead ends was finished. If not, those listed are real, but there
   * may be others.
   */
  boolean isComplete();
}
