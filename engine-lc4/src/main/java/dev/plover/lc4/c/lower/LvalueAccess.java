package dev.plover.lc4.c.lower;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.BasicBlock;
import dev.plover.lc4.c.ir.Instruction.Access;
import dev.plover.lc4.c.ir.Instruction.Binary;
import dev.plover.lc4.c.ir.Instruction.Load;
import dev.plover.lc4.c.ir.Instruction.Store;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Op;
import dev.plover.lc4.c.types.Member;
import org.jspecify.annotations.Nullable;

/** Reads, writes and copies objects. */
final class LvalueAccess {
  /** Beyond this many words, a loop is shorter than a move for each. */
  static final int MAX_UNROLLED = 6;

  private final IrBuilder code;

  LvalueAccess(IrBuilder code) {
    this.code = code;
  }

  Value addressOf(Lvalue.InMemory place) {
    if (code.procedure.checked
        && !code.procedure.optimized
        && place.base() instanceof Address address
        && address.object().words() > 0) {
      // The checks follow a pointer from the start of its variable, so no offset is folded in.
      Temp start = code.copyOf(new Address(address.object(), 0));
      return code.binary(Op.ADD, start, address.offset() + place.offset());
    }
    return code.binary(Op.ADD, place.base(), place.offset());
  }

  Value read(Lvalue place) {
    if (place instanceof Lvalue.InTemp variable) {
      return variable.temp();
    }
    if (place instanceof Lvalue.InBits bits) {
      return extract(read(bits.word()), bits.field(), bits.field().shift());
    }
    Lvalue.InMemory word = (Lvalue.InMemory) place;
    Temp result = new Temp();
    add(new Load(code.position, result, word.base(), word.offset()), word);
    return result;
  }

  /** Returns what the place then holds, which for a bit-field may differ from what was given. */
  Value write(Lvalue place, Value value) {
    if (place instanceof Lvalue.InTemp variable) {
      code.copy(variable.temp(), value);
    } else if (place instanceof Lvalue.InBits bits) {
      Member field = bits.field();
      Value others = code.binary(Op.AND, read(bits.word()), ~field.mask());
      Value own = code.binary(Op.AND, code.binary(Op.SHL, value, field.shift()), field.mask());
      write(bits.word(), code.binary(Op.OR, others, own));
      return extract(value, field, 0);
    } else {
      Lvalue.InMemory word = (Lvalue.InMemory) place;
      add(new Store(code.position, word.base(), word.offset(), value), word);
    }
    return value;
  }

  private void add(Access access, Lvalue.InMemory word) {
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
  void fill(Lvalue.InMemory to, Lvalue.@Nullable InMemory from, int words) {
    if (words <= MAX_UNROLLED) {
      for (int i = 0; i < words; i++) {
        write(to.plus(i), from == null ? IntConstant.ZERO : read(from.plus(i)));
      }
      return;
    }
    Lvalue.InMemory target = cursor(to);
    Lvalue.InMemory source = from == null ? null : cursor(from);
    Temp left = code.copyOf(new IntConstant(words));
    BasicBlock loop = new BasicBlock();
    BasicBlock done = new BasicBlock();
    code.start(loop);
    write(target, source == null ? IntConstant.ZERO : read(source));
    step((Temp) target.base(), 1);
    if (source != null) {
      step((Temp) source.base(), 1);
    }
    step(left, -1);
    code.branch(Condition.NOT_EQUAL, left, IntConstant.ZERO, loop, done);
    code.start(done);
  }

  private Lvalue.InMemory cursor(Lvalue.InMemory start) {
    return new Lvalue.InMemory(
        code.copyOf(addressOf(start)), 0, start.object(), start.isVolatile());
  }

  private void step(Temp temp, int by) {
    code.add(new Binary(code.position, temp, Op.ADD, temp, new IntConstant(by)));
  }
}
