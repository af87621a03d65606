package dev.plover.lc4.c.generated;

import static dev.plover.lc4.c.generated.Dice.option;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Makes expressions whose values do not depend on the order in which operands are evaluated. */
final class ExpressionGenerator {
  /** The edges of LC4's immediate fields and of a word. */
  private static final List<Integer> EDGES =
      List.of(16, 32, 64, 128, 256, 512, 1024, 4096, 16384, 32767, 32768);

  final PlaceGenerator places;

  private final Dice dice;
  private final Scope scope;
  private final TypeGenerator types;

  ExpressionGenerator(Dice dice, Scope scope, TypeGenerator types) {
    this.dice = dice;
    this.scope = scope;
    this.types = types;
    this.places = new PlaceGenerator(dice, scope, this::index);
  }

  Expression constant() {
    int magnitude =
        switch (dice.below(8)) {
          case 0, 1 -> dice.any(EDGES) + dice.between(-1, 1);
          case 2 -> dice.below(1 << dice.between(5, 16));
          case 3 -> 1 << dice.below(16);
          case 4 -> dice.below(3);
          default -> dice.below(12);
        };
    int word = (dice.oneIn(4) ? -magnitude : magnitude) & 0xFFFF;
    CType.Int natural = word > Short.MAX_VALUE ? Types.UNSIGNED : Types.INT;
    return switch (dice.below(12)) {
      case 0, 1 -> Expression.literal(Types.UNSIGNED, word, word + "U");
      case 2 -> Expression.literal(natural, word, "0x" + Integer.toHexString(word));
      case 3 -> Expression.literal(natural, word, "0" + Integer.toOctalString(word));
      default -> Expression.of((short) word);
    };
  }

  private Expression index() {
    Variable counter =
        dice.any(
            scope.variables.stream()
                .filter(each -> scope.locked.contains(each) && each.type() instanceof CType.Int)
                .toList());
    if (counter == null || dice.oneIn(3) || !scope.mayRead(counter.place())) {
      return dice.oneIn(8) ? integer(1) : scalar();
    }
    return dice.oneIn(3)
        ? counter.value().apply(Operator.ADD, Expression.of(dice.between(-1, 2)))
        : counter.value();
  }

  private Expression scalar() {
    Variable variable =
        dice.any(
            scope.variables.stream()
                .filter(each -> each.type() instanceof CType.Int && scope.mayRead(each.place()))
                .toList());
    return variable == null ? constant() : variable.value();
  }

  private Expression leaf() {
    scope.budget--;
    if (scope.constantOnly || dice.oneIn(4)) {
      return constant();
    }
    if (!scope.spares.isEmpty() && dice.oneIn(2)) {
      return change(scope.spares.remove(0).place(), 1);
    }
    Place place =
        dice.oneIn(3) || scope.budget < 0
            ? null
            : places.find(CType.Int.class::isInstance, scope::mayRead);
    return place == null ? scalar() : place.value();
  }

  Expression integer(int depth) {
    if (depth <= 0 || scope.budget <= 0 || dice.oneIn(8)) {
      return leaf();
    }
    scope.budget--;
    Supplier<Expression> operand = () -> integer(depth - 1);
    if (scope.constantOnly) {
      return dice.oneIn(3)
          ? unary(operand.get())
          : operand
              .get()
              .apply(
                  dice.any(List.of(Operator.ADD, Operator.MULTIPLY, Operator.XOR, Operator.LESS)),
                  operand.get());
    }
    return dice.pick(
        this::leaf,
        List.of(
            option(
                "sum",
                8,
                () ->
                    operand
                        .get()
                        .apply(dice.oneIn(2) ? Operator.ADD : Operator.SUBTRACT, operand.get())),
            option(
                "arithmetic",
                10,
                () -> operand.get().apply(dice.any(Operator.ARITHMETIC), operand.get())),
            option(
                "immediate",
                8,
                () -> operand.get().apply(dice.any(Operator.ARITHMETIC), constant())),
            option("truth value", 4, () -> condition(depth)),
            option("unary", 4, () -> unary(operand.get())),
            option(
                "conditional", 2, () -> condition(depth - 1).choose(operand.get(), operand.get())),
            option("comma", 1, () -> operand.get().then(operand.get())),
            option("echo", 4, () -> dice.echoing(() -> integer(Math.min(2, depth - 1)))),
            option("note", 2, () -> Prelude.note(operand.get())),
            option(
                "variadic call",
                1,
                () -> dice.oneIn(2) ? Prelude.fold(dice.several(1, 4, operand)) : null),
            option("pure call", 4, () -> pureCall(null, depth)),
            option("member of a value", 1, () -> memberOfValue(depth)),
            option("two pointers", 1, this::twoPointers)));
  }

  private Expression unary(Expression operand) {
    return switch (dice.below(6)) {
      case 0 -> operand.negate();
      case 1 -> operand.complement();
      case 2 -> operand.not();
      case 3 -> operand.promote();
      default -> operand.cast(types.integer());
    };
  }

  Expression condition(int depth) {
    return switch (depth <= 0 ? 0 : dice.below(10)) {
      case 1 -> condition(depth - 1).and(condition(depth - 1));
      case 2 -> condition(depth - 1).or(condition(depth - 1));
      case 3 -> condition(depth - 1).not();
      case 4 -> integer(depth - 1);
      case 5, 6 ->
          integer(depth - 1)
              .apply(dice.any(Operator.COMPARISONS), dice.oneIn(3) ? Expression.of(0) : constant());
      default -> integer(depth - 1).apply(dice.any(Operator.COMPARISONS), integer(depth - 1));
    };
  }

  /** Assigns to an integer in any of C's ways. */
  Expression change(Place place, int depth) {
    return switch (dice.below(6)) {
      case 0 -> place.step(dice.oneIn(2), dice.oneIn(2));
      case 1, 2 ->
          place.update(
              dice.oneIn(3) ? Operator.ADD : dice.any(Operator.ARITHMETIC), integer(depth));
      default -> place.assign(integer(depth));
    };
  }

  /** Returns something that can be assigned to the type, or null if no such structure is near. */
  Expression value(CType type, int depth) {
    if (type instanceof CType.Int) {
      return integer(depth);
    }
    scope.budget -= 2;
    if (depth > 0 && !scope.constantOnly && dice.oneIn(3)) {
      Expression made = dice.oneIn(3) ? choice(type, depth - 1) : pureCall(type, depth);
      if (made != null) {
        return made;
      }
    }
    if (type instanceof CType.Pointer pointer) {
      return places.pointer(pointer);
    }
    Place place = places.find(type::equals, scope::mayRead);
    return place == null ? null : place.value();
  }

  private Expression choice(CType type, int depth) {
    Expression yes = value(type, depth);
    Expression no = value(type, depth);
    return yes == null || no == null ? null : condition(depth).choose(yes, no);
  }

  private Expression memberOfValue(int depth) {
    CType.Struct struct = dice.any(types.structs);
    if (struct == null || scope.privateOnly) {
      return null;
    }
    int member = dice.below(struct.parts().size());
    Expression whole =
        struct.parts().get(member) instanceof CType.Int ? value(struct, depth) : null;
    return whole == null ? null : whole.member(member);
  }

  /** Compares or subtracts pointers into one array. */
  private Expression twoPointers() {
    Variable variable =
        dice.any(
            scope.variables.stream()
                .filter(each -> each.type() instanceof CType.Array && each.exposed())
                .toList());
    if (variable == null) {
      return null;
    }
    int length = ((CType.Array) variable.type()).length();
    Supplier<Expression> pointer = () -> variable.value().advance(places.index(length + 1), length);
    return pointer
        .get()
        .relate(dice.oneIn(2) ? Operator.SUBTRACT : dice.any(Operator.COMPARISONS), pointer.get());
  }

  /** Calls a pure function that returns this type, or any integer if that is null. */
  private Expression pureCall(CType type, int depth) {
    Routine callee =
        dice.any(
            scope.routines.stream()
                .filter(
                    each ->
                        each.kind.pure()
                            && (type == null
                                ? each.kind.result() instanceof CType.Int
                                : each.kind.result().equals(type)))
                .toList());
    return callee == null || scope.privateOnly ? null : call(callee, depth - 1);
  }

  /** Returns a call, or null if there is nothing to pass. */
  Expression call(Routine callee, int depth) {
    boolean self = callee == scope.routine;
    List<Expression> arguments = new ArrayList<>();
    for (CType type : callee.kind.parameters()) {
      if (callee.kind.recursive() && arguments.isEmpty()) {
        arguments.add(
            self
                ? callee.parameters.get(0).value().apply(Operator.SUBTRACT, Expression.of(1))
                : leaf().apply(Operator.AND, Expression.of(3)));
      } else {
        arguments.add(
            value(
                type instanceof CType.Pointer pointer ? pointer.reaching(scope.level) : type,
                Math.min(depth, dice.below(3))));
      }
    }
    if (arguments.contains(null)) {
      return null;
    }
    Routine twin =
        dice.any(
            scope.routines.stream()
                .filter(each -> each.kind.equals(callee.kind) && each != scope.routine)
                .toList());
    return !self && twin != callee && dice.oneIn(2)
        ? callee.callIf(condition(0), twin, arguments)
        : callee.call(arguments);
  }
}
