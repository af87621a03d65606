package dev.plover.api.script;

import java.util.List;

/** Something that a choice made happen. Immutable. */
public interface Event {
  /** What happened, and so what {@link Event#names()} holds. */
  enum Kind {
    /** The player entered the named room. */
    MOVED,
    /** The step was refused: for lack of the named items, or by the script if there are none. */
    BLOCKED,
    /** The player picked up the named item. */
    PICKED_UP,
    /** The player dropped the named item. */
    DROPPED,
    /** The player received the named items, as secrets or from {@code give}. */
    OBTAINED,
    /** The named item left the player's hands or room, through {@code consume}. */
    CONSUMED,
    /** An action on the named item, or on none, had nothing else to show. */
    ACTED,
    /** The script printed the text. There are no names. */
    PRINTED,
    /** The game is won. There are no names. */
    WON,
    /** The game is lost. There are no names. */
    LOST,
    /**
     * The script gave the named cue, such as a sound to play. The text is empty.
     *
     * @since 0.2.0
     */
    CUE
  }

  /** Returns what happened. */
  Kind kind();

  /** Returns the names of the room or items that it happened to. */
  List<String> names();

  /** Returns the words for the player: the script's own, or a {@link Message}. */
  String text();
}
