package dev.plover.api.script;

import java.util.List;

/** A point at which play goes on, but the game can no longer be won. Immutable. */
public interface DeadEnd {
  /**
   * Returns the name of the room that the player is in when the chance of winning has just gone.
   */
  String room();

  /** Returns a shortest way there from the start. Its last step is the mistake. */
  List<Choice> steps();
}
