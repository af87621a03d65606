package dev.plover.lc4.debug.expression;

import static dev.plover.lc4.debug.expression.ExpressionCode.NO_VALUE;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.cinfo.CType;
import java.util.List;

/** Where the value of an expression is. Nothing is read until it is needed, as in {@code &p->x}. */
sealed interface Operand {
  /** In memory. A bit-field has a width, and a number of bits below it. */
  record InMemory(int address, int width, int shift) implements Operand {
    InMemory(int address) {
      this(address & 0xFFFF, 0, 0);
    }

    /** Returns this operand's part of the word at its address. */
    int extract(int word, CType type) {
      if (width == 0) {
        return word;
      }
      int topAligned = word << (Integer.SIZE - width - shift);
      int below = Integer.SIZE - width;
      return (type.isSigned() ? topAligned >> below : topAligned >>> below) & 0xFFFF;
    }

    /** Stores all of some words or, if they would reach code, none. */
    void write(Lc4Machine machine, List<Integer> words) {
      for (int i = 0; i < words.size(); i++) {
        if (plus(i).readable() instanceof Missing missing) {
          throw ExpressionCode.NOT_ASSIGNABLE.exception("nothing was set: " + missing.reason);
        }
      }
      int mask = width == 0 ? 0xFFFF : ((1 << width) - 1) << shift;
      for (int i = 0; i < words.size(); i++) {
        int kept = machine.memory(address + i) & ~mask;
        machine.setMemory(address + i, kept | (words.get(i) << shift & mask));
      }
    }
  }

  /** In a register that the expression names. */
  record InRegister(MachineRegister register) implements Operand {}

  /** A word that has no place, or none that may be written. */
  record Computed(int word) implements Operand {}

  /** Not to be had, for a reason of a few words. */
  record Missing(String reason) implements Operand {
    static final Operand OPTIMIZED_AWAY = new Missing("optimised away");
  }

  /** Returns what a pointer points to. No program could read code, so neither does this. */
  static Operand at(int address) {
    if (address == 0) {
      return new Missing("null pointer");
    }
    return MemoryMap.isCode(address)
        ? new Missing("no data at " + MemoryMap.hex(address))
        : new InMemory(address);
  }

  /** Returns the part of an array or a structure that is some words into it. */
  default Operand plus(int offset) {
    if (this instanceof InMemory whole) {
      return new InMemory(whole.address + offset);
    }
    return offset == 0 || this instanceof Missing ? this : Missing.OPTIMIZED_AWAY;
  }

  default Operand member(CType.Member member) {
    Operand word = plus(member.offset());
    if (!member.isBitField()) {
      return word;
    }
    return word instanceof InMemory place
        ? new InMemory(place.address, member.width(), member.shift())
        : word instanceof Missing ? word : Missing.OPTIMIZED_AWAY;
  }

  /** Returns this, or why it cannot be read if it lies in code. */
  default Operand readable() {
    return this instanceof InMemory place && MemoryMap.isCode(place.address)
        ? at(place.address)
        : this;
  }

  /** Returns the word of a scalar, from 0 to xFFFF. A failure names it by some text. */
  default int read(Lc4Machine machine, CType type, String text) {
    Operand operand = readable();
    if (operand instanceof Missing missing) {
      throw NO_VALUE.exception("'" + text + "' has no value: " + missing.reason);
    } else if (operand instanceof InMemory place) {
      return place.extract(machine.memory(place.address), type);
    }
    return operand instanceof InRegister named
        ? named.register.read(machine)
        : ((Computed) operand).word & 0xFFFF;
  }
}
