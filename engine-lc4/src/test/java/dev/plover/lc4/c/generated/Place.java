package dev.plover.lc4.c.generated;

import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * An lvalue.
 *
 * @param root the variable that it is part of, or null if a pointer leads to it
 * @param level the deepest {@link Variable#level} that it can have
 */
record Place(
    CType type,
    int precedence,
    Supplier<String> text,
    ToIntFunction<Run> address,
    Variable root,
    int level) {

  static Place behind(Expression pointer) {
    CType.Pointer type = (CType.Pointer) pointer.type();
    return new Place(
        type.target(),
        Expression.UNARY,
        () -> "*" + pointer.at(Expression.UNARY),
        pointer::evaluate,
        null,
        type.level());
  }

  boolean isPrivate() {
    return root != null && root.isPrivate();
  }

  /** Returns the value, which for an array is a pointer to its first element. */
  Expression value() {
    if (type instanceof CType.Array array) {
      return new Expression(
          new CType.Pointer(array.element(), array.length(), level), precedence, text, address);
    }
    if (type instanceof CType.Struct) {
      return new Expression(type, precedence, text, address);
    }
    return new Expression(type, precedence, text, run -> run.load(address.applyAsInt(run)));
  }

  Expression pointer() {
    return new Expression(
        new CType.Pointer(type, 1, level), Expression.UNARY, () -> "&" + text.get(), address);
  }

  /** Subscripts an array or a pointer. */
  Place element(Expression index) {
    Expression base = value();
    CType.Pointer pointer = (CType.Pointer) base.type();
    Expression safe = Guards.index(index, pointer.span());
    return new Place(
        pointer.target(),
        Expression.POSTFIX,
        () -> base.at(Expression.POSTFIX) + "[" + safe.at(Expression.COMMA) + "]",
        run -> base.evaluate(run) + safe.evaluate(run) * pointer.target().size(),
        type instanceof CType.Array ? root : null,
        pointer.level());
  }

  Place member(int index) {
    CType.Struct struct = (CType.Struct) type;
    int offset = struct.offsetOf(index);
    return new Place(
        struct.parts().get(index),
        Expression.POSTFIX,
        () -> selector() + "m" + index,
        run -> address.applyAsInt(run) + offset,
        root,
        level);
  }

  private String selector() {
    String own = text.get();
    if (precedence == Expression.POSTFIX) {
      return own + ".";
    }
    return own.startsWith("**") ? "(" + own.substring(1) + ")->" : own.substring(1) + "->";
  }

  Expression assign(Expression value) {
    return new Expression(
        type,
        Expression.ASSIGNMENT,
        () -> text.get() + " = " + value.at(Expression.ASSIGNMENT),
        run -> {
          int stored = value.evaluate(run);
          int at = address.applyAsInt(run);
          run.store(at, type, stored);
          return type instanceof CType.Struct ? at : run.load(at);
        });
  }

  Expression update(Operator operator, Expression operand) {
    Operation operation = new Operation(operator, (CType.Int) type, operand);
    return new Expression(
        type,
        Expression.ASSIGNMENT,
        () -> text.get() + " " + operator.symbol + "= " + operation.right(Expression.ASSIGNMENT),
        run -> {
          int at = address.applyAsInt(run);
          run.store(at, type, operation.apply(run.load(at), run));
          return run.load(at);
        });
  }

  /** Applies {@code ++} or {@code --} to an integer or a pointer. */
  Expression step(boolean up, boolean postfix) {
    String symbol = up ? "++" : "--";
    int stride = type instanceof CType.Pointer pointer ? pointer.target().size() : 1;
    return new Expression(
        type,
        postfix ? Expression.POSTFIX : Expression.UNARY,
        () -> postfix ? value().at(Expression.POSTFIX) + symbol : symbol + text.get(),
        run -> {
          int at = address.applyAsInt(run);
          int old = run.load(at);
          int next = old + (up ? stride : -stride);
          if (type instanceof CType.Int integer && !integer.promotesToUnsigned()) {
            Run.require((short) old + next - old == (short) next);
          }
          run.store(at, type, next);
          return postfix ? old : run.load(at);
        });
  }
}
