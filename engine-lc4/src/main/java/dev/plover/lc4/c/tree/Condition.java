package dev.plover.lc4.c.tree;

import org.jspecify.annotations.Nullable;

/** A comparison of two words. */
public enum Condition {
  EQUAL(0b010, false),
  NOT_EQUAL(0b101, false),
  LESS(0b100, false),
  LESS_OR_EQUAL(0b110, false),
  GREATER(0b001, false),
  GREATER_OR_EQUAL(0b011, false),
  BELOW(0b100, true),
  BELOW_OR_EQUAL(0b110, true),
  ABOVE(0b001, true),
  ABOVE_OR_EQUAL(0b011, true);

  private final int flags;
  private final boolean unsigned;

  Condition(int flags, boolean unsigned) {
    this.flags = flags;
    this.unsigned = unsigned;
  }

  /** Returns the signed comparison that an operator spells, or null if it spells none. */
  public static @Nullable Condition of(String operator) {
    return switch (operator) {
      case "==" -> EQUAL;
      case "!=" -> NOT_EQUAL;
      case "<" -> LESS;
      case "<=" -> LESS_OR_EQUAL;
      case ">" -> GREATER;
      case ">=" -> GREATER_OR_EQUAL;
      default -> null;
    };
  }

  private static Condition of(int flags, boolean unsigned) {
    return switch (flags) {
      case 0b010 -> EQUAL;
      case 0b101 -> NOT_EQUAL;
      case 0b100 -> unsigned ? BELOW : LESS;
      case 0b110 -> unsigned ? BELOW_OR_EQUAL : LESS_OR_EQUAL;
      case 0b001 -> unsigned ? ABOVE : GREATER;
      default -> unsigned ? ABOVE_OR_EQUAL : GREATER_OR_EQUAL;
    };
  }

  /** Returns the machine's N, Z and P flags under which this holds, in bits 2 to 0. */
  public int flags() {
    return flags;
  }

  public boolean isUnsigned() {
    return unsigned;
  }

  public boolean isEquality() {
    return this == EQUAL || this == NOT_EQUAL;
  }

  public Condition unsigned() {
    return of(flags, true);
  }

  public Condition negated() {
    return of(flags ^ 0b111, unsigned);
  }

  /** Returns the same test for operands that have changed places. */
  public Condition mirrored() {
    return isEquality() ? this : of(flags ^ 0b101, unsigned);
  }

  /** Returns {@code <=} for {@code <}, {@code >} for {@code >=}, and so on. Not for equalities. */
  public Condition withEqualityToggled() {
    return of(flags ^ 0b010, unsigned);
  }

  public boolean holds(int left, int right) {
    int difference = unsigned ? (char) left - (char) right : left - right;
    return (flags & (difference < 0 ? 0b100 : difference == 0 ? 0b010 : 0b001)) != 0;
  }
}
