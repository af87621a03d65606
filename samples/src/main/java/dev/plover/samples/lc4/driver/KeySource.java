package dev.plover.samples.lc4.driver;

import dev.plover.api.lc4.Lc4Keyboard;

/** Where a run's keys come from. */
public interface KeySource extends Lc4Keyboard {
  /** Returns whether the program has had every key that it will ever get. */
  boolean hasEnded();

  /** Sleeps until there is a key, or for at most this long. Returns whether there is one. */
  boolean await(long millis);

  /** Returns how often the program looked for a key and found none, while one might still come. */
  long emptyPolls();

  /** Returns the time spent inside {@link #moreKeys}, which is not the machine's. */
  long nanosBlocked();
}
