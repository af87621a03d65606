package dev.plover.lc4.c.lower;

import dev.plover.lc4.c.ir.Block;
import dev.plover.lc4.c.ir.Constant;
import dev.plover.lc4.c.ir.Instruction.Access;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.Instruction.Store;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Op;
import dev.plover.lc4.c.types.Member;
import org.jspecify.annotations.Nullable;

/** Reads, writes and copies objects. */
final class Places {
  /** Beyond this many words, a loop is shorter than a move for each. */
  static final int MAX_UNROLLED = 6;

  private final Builder code;

  Places(Builder code) {
    this.code = code;
  }

  Value addressOf(Place.InMemory place) {
    return code.binary(Op.ADD, place.base(), place.offset());
  }

  Value read(Place place) {
    if (place instanceof Place.InTemp variable) {
      return variable.temp();
    }
    if (place instanceof Place.InBits bits) {
      return extract(read(bits.word()), bits.field(), bits.field().shift());
    }
    Place.InMemory word = (Place.InMemory) place;
    Temp result = new Temp();
    add(new Load(code.position, result, word.base(), word.offset()), word);
    return result;
  }

  /** Returns what the place then holds, which for a bit-field may differ from what was given. */
  Value write(Place place, Value value) {
    if (place instanceof Place.InTemp variable) {
      code.copy(variable.temp(), value);
    } else if (place instanceof Place.InBits bits) {
      Member field = bits.field();
      Value others = code.binary(Op.AND, read(bits.word()), ~field.mask());
      Value own = code.binary(Op.AND, code.binary(Op.SHL, value, field.shift()), field.mask());
      write(bits.word(), code.binary(Op.OR, others, own));
      return extract(value, field, 0);
    } else {
      Place.InMemory word = (Place.InMemory) place;
      add(new Store(code.position, word.base(), word.offset(), value), word);
    }
    return value;
  }

  private void add(Access access, Place.InMemory word) {
    access.object = word.object();
    access.isVolatile = word.isVolatile();
    code.add(access);
  }

  private Value extract(Value word, Member field, int shift) {
    if (field.type().isUnsigned()) {
      return code.binary(Op.AND, code.binary(Op.SHR, word, shift), (1 << field.width()) - 1);
    }
    int unused = Short.SIZE - field.width();
    return code.binary(Op.SAR, code.binary(Op.SHL, word, unused - shift), unused);
  }

  /** Copies words, or with nothing to copy from, clears them. */
  void fill(Place.InMemory to, Place.@Nullable InMemory from, int words) {
    if (words <= MAX_UNROLLED) {
      for (int i = 0; i < words; i++) {
        write(to.plus(i), from == null ? Constant.ZERO : read(from.plus(i)));
      }
      return;
    }
    Place.InMemory target = cursor(to);
    Place.InMemory source = from == null ? null : cursor(from);
    Temp left = code.copyOf(new Constant(words));
    Block loop = new Block();
    Block done = new Block();
    code.start(loop);
    write(target, source == null ? Constant.ZERO : read(source));
    step((Temp) target.base(), 1);
    if (source != null) {
      step((Temp) source.base(), 1);
    }
    step(left, -1);
    code.branch(Condition.NOT_EQUAL, left, Constant.ZERO, loop, done);
    code.start(done);
  }

  private Place.InMemory cursor(Place.InMemory start) {
    return new Place.InMemory(code.copyOf(addressOf(start)), 0, start.object(), start.isVolatile());
  }

  private void step(Temp temp, int by) {
    code.add(new Binary(code.position, temp, Op.ADD, temp, new Constant(by)));
  }
}
