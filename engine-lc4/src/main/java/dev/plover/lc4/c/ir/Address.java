package dev.plover.lc4.c.ir;

import org.jspecify.annotations.Nullable;

/** The address of a word in an object. */
public record Address(Storage object, int offset) implements Value {
  public Address {
    offset = offset << Short.SIZE >> Short.SIZE;
  }

  public Address plus(int words) {
    return new Address(object, offset + words);
  }

  // Written out for the same reason as IntConstant's.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Address address && address.object == object && address.offset == offset;
  }

  @Override
  public int hashCode() {
    return 31 * object.hashCode() + offset;
  }
}
