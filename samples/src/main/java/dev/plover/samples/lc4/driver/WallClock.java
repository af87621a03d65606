package dev.plover.samples.lc4.driver;

import java.util.function.LongSupplier;

/** Real milliseconds, for the timer of a machine that a person is using. Never goes back. */
public final class WallClock implements LongSupplier {
  private final long origin = System.nanoTime();

  @Override
  public long getAsLong() {
    return (System.nanoTime() - origin) / 1_000_000;
  }
}
