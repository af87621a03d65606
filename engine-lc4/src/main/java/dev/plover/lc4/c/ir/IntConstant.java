package dev.plover.lc4.c.ir;

import org.jspecify.annotations.Nullable;

/** A number, held as a signed word. */
public record IntConstant(int value) implements Value {
  public static final IntConstant ZERO = new IntConstant(0);
  public static final IntConstant ONE = new IntConstant(1);

  public IntConstant {
    value = value << Short.SIZE >> Short.SIZE;
  }

  // A record's own equals and hashCode take tens of milliseconds to link on first use.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntConstant constant && constant.value == value;
  }

  @Override
  public int hashCode() {
    return value;
  }
}
