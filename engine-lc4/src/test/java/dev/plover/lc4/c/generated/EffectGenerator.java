package dev.plover.lc4.c.generated;

import static dev.plover.lc4.c.generated.Dice.option;

import java.util.List;
import java.util.function.Supplier;

/** Makes full expressions with side effects, never two of them unsequenced on one object. */
final class EffectGenerator {
  private static final int MAX_NESTING = 5;

  private final Dice dice;
  private final Scope scope;
  private final ExpressionGenerator expressions;
  private int nesting;

  EffectGenerator(Dice dice, Scope scope, ExpressionGenerator expressions) {
    this.dice = dice;
    this.scope = scope;
    this.expressions = expressions;
  }

  int depth() {
    return dice.oneIn(12) ? dice.between(4, 6) : dice.below(4);
  }

  /** Makes a full expression, perhaps with assignments buried in it. */
  <T> T full(Supplier<T> maker) {
    Variable spare = dice.oneIn(4) ? dice.any(scope.freeIntegers()) : null;
    return spare == null ? maker.get() : scope.sparing(spare, () -> full(maker));
  }

  Expression test() {
    Expression effect = dice.oneIn(6) ? effect() : null;
    if (effect != null && effect.type() instanceof CType.Int) {
      return dice.oneIn(2)
          ? effect
          : effect.apply(dice.any(Operator.COMPARISONS), expressions.constant());
    }
    return full(() -> expressions.condition(dice.below(3)));
  }

  Expression effect() {
    scope.budget--;
    return dice.pick(
        () -> Prelude.note(expressions.integer(depth())),
        List.of(
            option("change", 12, () -> full(this::change)),
            option("copy", 3, () -> full(this::copy)),
            option("chain", 1, () -> full(this::chain)),
            option("call", 6, () -> full(this::call)),
            option("sequenced", 1, this::sequenced)));
  }

  private Expression change() {
    Place place = expressions.places.find(CType.Int.class::isInstance, scope::mayWrite);
    return place == null ? null : expressions.change(place, depth());
  }

  private Expression copy() {
    Class<?> sort = dice.oneIn(2) ? CType.Pointer.class : CType.Struct.class;
    Place place = expressions.places.find(sort::isInstance, scope::mayWrite);
    Expression value = place == null ? null : expressions.value(place.type(), 2);
    return value == null ? null : place.assign(value);
  }

  /** Uses the value of one assignment in another. */
  private Expression chain() {
    Variable outer = dice.any(scope.freeIntegers());
    if (outer == null) {
      return null;
    }
    Expression inner = scope.locking(outer, this::change);
    return inner == null ? null : outer.place().assign(inner);
  }

  private Expression sequenced() {
    if (scope.budget <= 0 || nesting == MAX_NESTING) {
      return null;
    }
    nesting++;
    Expression pair = pair();
    nesting--;
    return pair;
  }

  private Expression pair() {
    Expression second = effect();
    return switch (second.type() instanceof CType.Int ? dice.below(4) : 0) {
      case 1 -> test().and(second);
      case 2 -> test().or(second);
      case 3 -> test().choose(second, expressions.integer(1));
      default -> effect().then(second);
    };
  }

  /** Calls any function. Around the call, only what it cannot touch is read. */
  private Expression call() {
    boolean pure = scope.routine.kind.pure();
    Routine callee =
        dice.any(scope.routines.stream().filter(each -> each.kind.pure() || !pure).toList());
    Expression call = callee == null ? null : expressions.call(callee, 2);
    return call == null || dice.oneIn(6) ? call : scope.privately(() -> keepResult(call));
  }

  private Expression keepResult(Expression call) {
    if (!(call.type() instanceof CType.Int)) {
      Place place = expressions.places.find(call.type()::equals, scope::mayWrite);
      return place == null ? call : place.assign(call);
    }
    Operator operator = dice.any(Operator.ARITHMETIC);
    Expression value =
        switch (dice.below(3)) {
          case 0 -> call.apply(operator, expressions.integer(2));
          case 1 -> expressions.integer(2).apply(operator, call);
          default -> call;
        };
    Place place = expressions.places.find(CType.Int.class::isInstance, scope::mayWrite);
    if (place == null) {
      return Prelude.note(value);
    }
    return place.isPrivate() && dice.oneIn(2)
        ? place.update(Operator.ADD, value)
        : place.assign(value);
  }
}
