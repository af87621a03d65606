package dev.plover.api.script;

/** Whether a play of a game goes on. */
public enum Status {
  /** The player has choices to make. */
  PLAYING,
  /** The player holds {@code final_prize}, or the script ran {@code win}. */
  WON,
  /** An action ran {@code lose}. */
  LOST
}
