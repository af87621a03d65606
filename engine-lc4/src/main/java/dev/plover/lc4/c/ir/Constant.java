package dev.plover.lc4.c.ir;

import org.jspecify.annotations.Nullable;

/** A number, held as a signed word. */
public record Constant(int value) implements Value {
  public static final Constant ZERO = new Constant(0);
  public static final Constant ONE = new Constant(1);

  public Constant {
    value = value << Short.SIZE >> Short.SIZE;
  }

  // A record's own equals and hashCode take tens of milliseconds to link on first use.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Constant constant && constant.value == value;
  }

  @Override
  public int hashCode() {
    return value;
  }
}
