package dev.plover.lc4.c.lower;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Storage;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.types.Member;
import org.jspecify.annotations.Nullable;

/** Where an object is: in a temp, in memory, or in some bits of a word. */
sealed interface Lvalue {
  record InTemp(Temp temp) implements Lvalue {}

  /**
   * Words of memory.
   *
   * @param object what they are part of, if that is known
   */
  record InMemory(Value base, int offset, @Nullable Storage object, boolean isVolatile)
      implements Lvalue {
    static InMemory of(Storage object, boolean isVolatile) {
      return new InMemory(new Address(object, 0), 0, object, isVolatile);
    }

    static InMemory at(Value address) {
      return new InMemory(address, 0, null, false);
    }

    InMemory plus(int words) {
      return new InMemory(base, (short) (offset + words), object, isVolatile);
    }
  }

  record InBits(InMemory word, Member field) implements Lvalue {}
}
