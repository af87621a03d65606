package dev.plover.lc4;

/** The way into the Lc4 engine. */
public final class Lc4 {
  private Lc4() {}
}
