package dev.plover.lc4.debug.expression;

import static dev.plover.lc4.debug.expression.ExpressionCode.NO_VALUE;
import static dev.plover.lc4.debug.expression.ExpressionCode.WRONG_TYPE;

import dev.plover.api.support.CommonCode;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.cinfo.CType;
import dev.plover.lc4.program.cinfo.CType.Kind;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A C expression whose names have been looked up and whose types have been checked.
 *
 * @param text what it was read from, for messages
 * @param height that of its tree, which bounds the stack that its evaluation takes
 * @param narrow whether it is a bit-field of less than a word, and so promotes to {@code int}
 */
record Term(
    CType type, String text, int height, boolean narrow, Function<Activation, Operand> locator) {
  /** Far more than anyone types, and little enough to parse and evaluate on a 256 KB stack. */
  private static final int MAX_DEPTH = 64;

  Term {
    checkDepth(height);
  }

  Term(CType type, String text, int height, Function<Activation, Operand> locator) {
    this(type, text, height, /* narrow= */ false, locator);
  }

  static void checkDepth(int depth) {
    if (depth > MAX_DEPTH) {
      throw CommonCode.TOO_LARGE.exception(
          ExpressionCode.SOURCE_NAME,
          "the expression is nested over the limit of " + MAX_DEPTH + " deep");
    }
  }

  static Term constant(CType type, String text, int word) {
    Operand value = new Operand.Computed(word);
    return new Term(type, text, 1, frame -> value);
  }

  /** Returns a scalar that is computed from some operands. */
  static Term computed(CType type, String text, ToIntFunction<Activation> word, Term... operands) {
    int height = 0;
    for (Term operand : operands) {
      height = Math.max(height, operand.height);
    }
    return new Term(type, text, height + 1, frame -> new Operand.Computed(word.applyAsInt(frame)));
  }

  Operand locate(Activation frame) {
    return locator.apply(frame);
  }

  /** Returns the value of a {@link #scalar}, from 0 to xFFFF. */
  int word(Activation frame) {
    return locate(frame).read(frame.machine(), type, text);
  }

  int address(Activation frame) {
    Operand operand = locate(frame);
    if (operand instanceof Operand.InMemory place && place.width() == 0) {
      return place.address();
    }
    String reason = operand instanceof Operand.Missing missing ? ": " + missing.reason() : "";
    throw NO_VALUE.exception("'" + text + "' has no address" + reason);
  }

  /** Returns the words of a structure or an array, which must have a given type. */
  List<Integer> wordsAs(CType wanted, Activation frame) {
    // Each file has its own object for a type that they share.
    if (!type.toString().equals(wanted.toString()) || type.size() != wanted.size()) {
      throw WRONG_TYPE.exception(describe() + ", where " + wanted + " is needed");
    }
    Operand whole = locate(frame);
    return IntStream.range(0, Math.min(type.size(), MemoryMap.SIZE))
        .mapToObj(i -> whole.plus(i).read(frame.machine(), CType.INT, text))
        .toList();
  }

  /** Returns this as an integer or a pointer, to which an array or a function decays. */
  Term scalar() {
    if (type.kind() == Kind.ARRAY || type.kind() == Kind.FUNCTION) {
      CType target = type.kind() == Kind.ARRAY ? type.target() : type;
      return computed(target.pointer(), text, this::address, this);
    } else if (!type.isInteger() && !isPointer()) {
      throw WRONG_TYPE.exception(describe() + ", where a number or a pointer is needed");
    }
    return this;
  }

  Term integer() {
    if (!type.isInteger()) {
      throw WRONG_TYPE.exception(describe() + ", where an integer is needed");
    }
    return this;
  }

  boolean isPointer() {
    return type.kind() == Kind.POINTER;
  }

  /** Returns whether arithmetic on this is unsigned, after the integer promotions. */
  boolean isUnsigned() {
    return isPointer() || (type.kind() == Kind.INTEGER && !type.isSigned() && !narrow);
  }

  String describe() {
    return "'" + text + "' has type " + type;
  }
}
