package dev.plover.lc4.c.lower;

import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Initializer;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.types.Member;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Lowers the initializer of a local variable. */
final class InitializerLowering {
  /** From this many constants on, copying from a table takes less code than storing each. */
  private static final int MIN_TABLE = 8;

  /** A table is not worth its memory if it has more zeros than this for each constant. */
  private static final int MAX_SPARSENESS = 8;

  private final GlobalTable globals;
  private final LvalueAccess places;
  private final VariableStorage variables;
  private final ExpressionLowering expressions;

  InitializerLowering(
      GlobalTable globals,
      LvalueAccess places,
      VariableStorage variables,
      ExpressionLowering expressions) {
    this.globals = globals;
    this.places = places;
    this.variables = variables;
    this.expressions = expressions;
  }

  void initialize(Symbol variable, List<Initializer> initials) {
    Lvalue place = variables.of(variable);
    if (!(place instanceof Lvalue.InMemory whole)) {
      expressions.assign(place, initials.get(0).value());
      return;
    }
    List<Initializer> constants = new ArrayList<>();
    List<Initializer> others = new ArrayList<>();
    BitSet computed = new BitSet();
    for (Initializer initial : initials) {
      // A constant that overrides something computed has to come after it.
      if (initial.value() instanceof Expr.Constant && !computed.get(initial.offset())) {
        constants.add(initial);
      } else {
        others.add(initial);
        computed.set(initial.offset(), initial.offset() + initial.value().type().size());
      }
    }
    int size = variable.type.size();
    if (constants.size() >= MIN_TABLE && size <= constants.size() * MAX_SPARSENESS) {
      places.fill(whole, Lvalue.InMemory.of(globals.template(variable, constants), false), size);
      set(whole, others);
    } else {
      clearGaps(whole, size, initials);
      set(whole, initials);
    }
  }

  private void clearGaps(Lvalue.InMemory whole, int size, List<Initializer> initials) {
    BitSet gaps = new BitSet();
    gaps.set(0, size);
    for (Initializer initial : initials) {
      if (initial.bitField() == null) {
        gaps.clear(initial.offset(), initial.offset() + initial.value().type().size());
      }
    }
    if (gaps.cardinality() > 2 * LvalueAccess.MAX_UNROLLED) {
      int first = gaps.nextSetBit(0);
      places.fill(whole.plus(first), null, gaps.length() - first);
      return;
    }
    for (int i = gaps.nextSetBit(0); i >= 0; i = gaps.nextSetBit(i + 1)) {
      places.write(whole.plus(i), IntConstant.ZERO);
    }
  }

  private void set(Lvalue.InMemory whole, List<Initializer> initials) {
    for (Initializer initial : initials) {
      Lvalue.InMemory part = whole.plus(initial.offset());
      Member field = initial.bitField();
      expressions.assign(field == null ? part : new Lvalue.InBits(part, field), initial.value());
    }
  }
}
