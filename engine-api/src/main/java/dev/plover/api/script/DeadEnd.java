package dev.plover.api.script;

import java.util.List;

/** A point at which play goes on, but the game can no longer be won. Immutable. */
public interface DeadEnd {
  /**
   * Returns the name of the room that the player is in when the chance of winning has just gone.
   */
  String room();

  /**
   * Returns a way there from the start, whose last step is the mistake. It is a shortest one unless
   * the game has more states than the search may hold.
   */
  List<Choice> steps();
}
