package dev.plover.lc4.c.tree;

import org.jspecify.annotations.Nullable;

/** A word that is known before the program runs: a number, or an address and an offset. */
public record StaticValue(@Nullable Symbol base, int offset) {
  /** Returns an expression's value, or null if it takes running the program to know. */
  public static @Nullable StaticValue of(Expr expression) {
    Expr rest = expression;
    int offset = 0;
    boolean wantsAddress = false;
    while (true) {
      if (wantsAddress) {
        if (rest instanceof Expr.Variable variable && variable.symbol().hasStaticStorage()) {
          return new StaticValue(variable.symbol(), (short) offset);
        } else if (rest instanceof Expr.MemberAccess selection) {
          offset += selection.member().offset();
          rest = selection.object();
        } else if (rest instanceof Expr.Dereference dereference) {
          wantsAddress = false;
          rest = dereference.pointer();
        } else {
          return null;
        }
      } else if (rest instanceof Expr.Constant constant) {
        return new StaticValue(null, (short) (offset + constant.value()));
      } else if (rest instanceof Expr.AddressOf address) {
        wantsAddress = true;
        rest = address.object();
      } else if (rest instanceof Expr.Cast cast) {
        rest = cast.operand();
      } else if (rest instanceof Expr.Binary binary
          && (binary.op() == Op.ADD || binary.op() == Op.SUB)
          && binary.right() instanceof Expr.Constant step) {
        offset += binary.op() == Op.ADD ? step.value() : -step.value();
        rest = binary.left();
      } else {
        return null;
      }
    }
  }
}
