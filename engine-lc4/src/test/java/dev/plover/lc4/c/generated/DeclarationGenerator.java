package dev.plover.lc4.c.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Declares variables, each with an initialiser or in zeroed memory. */
final class DeclarationGenerator {
  /** What happens before {@code main}. */
  final List<Statement> startUp = new ArrayList<>();

  private final Dice dice;
  private final Scope scope;
  private final ExpressionGenerator expressions;

  DeclarationGenerator(Dice dice, Scope scope, ExpressionGenerator expressions) {
    this.dice = dice;
    this.scope = scope;
    this.expressions = expressions;
  }

  Statement global(CType type) {
    return lasting(dice.oneIn(2) ? "static " : "", type);
  }

  Statement local(CType wanted) {
    if (dice.oneIn(15)) {
      return lasting("static ", wanted);
    }
    CType type =
        wanted instanceof CType.Pointer pointer && !dice.oneIn(4)
            ? pointer.reaching(scope.level)
            : wanted;
    Variable variable = scope.allocate(type, false, dice.oneIn(type.parts().isEmpty() ? 5 : 2));
    boolean plain = variable.exposed() || !(type instanceof CType.Int) || !dice.oneIn(8);
    String prefix = plain ? "" : dice.any(List.of("const ", "volatile ", "register "));
    if (prefix.equals("const ")) {
      scope.locked.add(variable);
    }
    return declare(prefix, variable, initialiser(type, true));
  }

  /** Declares a private integer. */
  Statement declare(Variable variable, Expression value) {
    return declare("", variable, value);
  }

  private Statement declare(String prefix, Variable variable, Expression value) {
    scope.variables.add(variable);
    String start = prefix + variable.type().declare(variable.name());
    return new Statement(
        () -> start + " = " + value.at(Expression.ASSIGNMENT) + ";\n",
        run -> {
          run.store(
              variable.place().address().applyAsInt(run), variable.type(), value.evaluate(run));
          return Statement.ONWARDS;
        });
  }

  private Statement lasting(String prefix, CType type) {
    Variable variable = scope.allocate(type, true, true);
    if (!type.holdsPointer() && dice.oneIn(5)) {
      scope.variables.add(variable);
      return new Statement(
          () -> prefix + type.declare(variable.name()) + ";\n", run -> Statement.ONWARDS);
    }
    scope.constantOnly = true;
    Statement declaration = declare(prefix, variable, initialiser(type, false));
    scope.constantOnly = false;
    startUp.add(declaration);
    return new Statement(declaration.text(), run -> Statement.ONWARDS);
  }

  private Expression initialiser(CType type, boolean mayCopy) {
    if (type.parts().isEmpty()) {
      return expressions.value(type, dice.below(mayCopy ? 3 : 2));
    }
    Expression copy =
        mayCopy && type instanceof CType.Struct && dice.oneIn(2)
            ? expressions.value(type, 2)
            : null;
    return copy == null ? braced(type) : copy;
  }

  /** Sets the first few parts, or some chosen by designators; but all, if any is a pointer. */
  private Expression braced(CType type) {
    int count = type instanceof CType.Array array ? array.length() : type.parts().size();
    boolean designated = !type.holdsPointer() && dice.oneIn(4);
    int most = Math.min(count, scope.budget > 0 ? 6 : 1);
    int given =
        type.holdsPointer() ? count : Math.max(dice.between(1, most), dice.between(1, most));
    TreeMap<Integer, Expression> parts = new TreeMap<>();
    for (int i = 0; i < given; i++) {
      int index = designated ? dice.below(count) : i;
      parts.put(index, initialiser(partOf(type, index), false));
    }
    return new Expression(
        type,
        Expression.POSTFIX,
        () ->
            (designated ? parts.descendingKeySet() : parts.keySet())
                .stream()
                    .map(
                        index ->
                            (designated ? designator(type, index) : "")
                                + parts.get(index).at(Expression.ASSIGNMENT))
                    .collect(Collectors.joining(", ", "{", "}")),
        run -> {
          int start = run.allocate(type.size());
          parts.forEach(
              (index, part) ->
                  run.store(
                      start + offsetOf(type, index), partOf(type, index), part.evaluate(run)));
          return start;
        });
  }

  private static CType partOf(CType type, int index) {
    return type.parts().get(type instanceof CType.Array ? 0 : index);
  }

  private static int offsetOf(CType type, int index) {
    return type instanceof CType.Struct struct
        ? struct.offsetOf(index)
        : index * partOf(type, 0).size();
  }

  private static String designator(CType type, int index) {
    return type instanceof CType.Array ? "[" + index + "] = " : ".m" + index + " = ";
  }
}
