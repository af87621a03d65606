package dev.plover.lc4.c.generated;

import static dev.plover.lc4.c.generated.Dice.option;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Makes loops of the shapes that people write and optimisers look for. */
final class LoopGenerator {
  private static final Expression ZERO = Expression.of(0);

  private final Dice dice;
  private final Scope scope;
  private final ExpressionGenerator expressions;
  private final DeclarationGenerator declarations;
  private final Supplier<Statement> bodies;

  LoopGenerator(
      Dice dice,
      Scope scope,
      ExpressionGenerator expressions,
      DeclarationGenerator declarations,
      Supplier<Statement> bodies) {
    this.dice = dice;
    this.scope = scope;
    this.expressions = expressions;
    this.declarations = declarations;
    this.bodies = bodies;
  }

  Statement loop() {
    scope.budget -= 4;
    return dice.pick(
        () -> over(dice.between(1, 6), index -> bodies.get()),
        List.of(
            option("counted", 4, () -> withCounter(this::counted)),
            option("computed bound", 2, () -> withCounter(this::computedBound)),
            option("countdown", 2, () -> withCounter(this::countdown)),
            option("pointer walk", 2, () -> scope.inBlock(this::walk))));
  }

  /** Counts from zero with a new variable. */
  Statement over(int length, Function<Expression, Statement> body) {
    return withNewCounter(
        Types.INT,
        counter ->
            body.apply(counter.value())
                .inFor(
                    counter.place().assign(ZERO),
                    counter.value().apply(Operator.LESS, Expression.of(length)),
                    counter.place().step(true, true)));
  }

  /** Prefers a variable that is already there, whose last value later code then sees. */
  private Statement withCounter(Function<Variable, Statement> loop) {
    Variable counter = dice.any(scope.freeIntegers());
    if (counter != null
        && (counter.type().equals(Types.INT) || counter.type().equals(Types.UNSIGNED))) {
      return scope.locking(counter, () -> loop.apply(counter));
    }
    return withNewCounter(dice.oneIn(3) ? Types.UNSIGNED : Types.INT, loop);
  }

  private Statement withNewCounter(CType.Int type, Function<Variable, Statement> loop) {
    return scope.inBlock(
        () -> {
          Variable counter = scope.allocate(type, false, false);
          Statement declaration = declarations.declare(counter, ZERO);
          return Statement.sequence(
                  List.of(declaration, scope.locking(counter, () -> loop.apply(counter))))
              .braced();
        });
  }

  /** Runs up or down between constants, which may lie at the ends of the counter's range. */
  private Statement counted(Variable counter) {
    CType.Int type = (CType.Int) counter.type();
    int step = dice.oneIn(3) ? dice.between(2, dice.oneIn(4) ? 3000 : 4) : 1;
    int distance = step * dice.below(7);
    int least = type.signed() ? Short.MIN_VALUE : 0;
    int wanted = dice.oneIn(2) ? 0 : type.convert(expressions.constant().evaluate(new Run()));
    boolean up = !dice.oneIn(3);
    boolean inclusive = dice.oneIn(3);
    int overshoot = inclusive ? step : 0;
    int low =
        Math.max(
            least + (up ? 0 : overshoot), Math.min(wanted, least + 0xFFFF - distance - overshoot));
    Expression from = Expression.of((short) (up ? low : low + distance));
    Expression to = Expression.of((short) (up ? low + distance : low));
    Operator strict = dice.oneIn(4) ? Operator.UNEQUAL : up ? Operator.LESS : Operator.GREATER;
    Operator test = !inclusive ? strict : up ? Operator.AT_MOST : Operator.AT_LEAST;
    Place place = counter.place();
    Expression next =
        step == 1
            ? place.step(up, dice.oneIn(2))
            : place.update(up ? Operator.ADD : Operator.SUBTRACT, Expression.of(step));
    return bodies.get().inFor(place.assign(from), counter.value().apply(test, to), next);
  }

  /** The bound is worked out afresh each time round, and the body may change it. */
  private Statement computedBound(Variable counter) {
    Expression start = counter.place().assign(dice.oneIn(2) ? ZERO : small());
    Expression test =
        counter.value().apply(dice.oneIn(3) ? Operator.AT_MOST : Operator.LESS, small());
    return bodies
        .get()
        .inFor(
            start,
            dice.oneIn(4) ? test.and(expressions.condition(1)) : test,
            counter.place().step(true, true));
  }

  private Statement countdown(Variable counter) {
    boolean testsFirst = !dice.oneIn(3);
    Expression start = testsFirst ? small() : small().apply(Operator.ADD, Expression.of(1));
    Expression left = counter.place().step(false, testsFirst);
    Expression test = dice.oneIn(2) ? left : left.apply(Operator.GREATER, ZERO);
    Statement loop = testsFirst ? bodies.get().inWhile(test) : bodies.get().inDo(test);
    return Statement.sequence(List.of(Statement.of(counter.place().assign(start)), loop));
  }

  private Expression small() {
    return expressions.integer(dice.below(2)).apply(Operator.AND, Expression.of(7));
  }

  private Statement walk() {
    Variable array =
        dice.any(
            scope.variables.stream()
                .filter(each -> each.exposed() && each.type() instanceof CType.Array)
                .toList());
    if (array == null) {
      return null;
    }
    CType.Array type = (CType.Array) array.type();
    int length = Math.min(type.length(), 9);
    Expression end = array.value().advance(Expression.of(length), length);
    Variable cursor =
        scope.allocate(new CType.Pointer(type.element(), 1, scope.level), false, false);
    boolean up = !dice.oneIn(3);
    Statement declaration = declarations.declare(cursor, up ? array.value() : end);
    Statement body = scope.locking(cursor, bodies);
    Expression step = cursor.place().step(up, dice.oneIn(2));
    Statement loop =
        up
            ? body.inFor(
                cursor.place().assign(array.value()),
                cursor.value().relate(dice.oneIn(2) ? Operator.LESS : Operator.UNEQUAL, end),
                step)
            : Statement.sequence(List.of(Statement.of(step), body))
                .inWhile(cursor.value().relate(Operator.GREATER, array.value()));
    return Statement.sequence(List.of(declaration, loop)).braced();
  }
}
