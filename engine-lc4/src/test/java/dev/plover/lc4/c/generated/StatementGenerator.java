package dev.plover.lc4.c.generated;

import static dev.plover.lc4.c.generated.Dice.option;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Makes blocks, choices and jumps. */
final class StatementGenerator {
  private static final int MAX_LEVEL = 7;

  /** One switch for each statement that the program is still valid without. */
  final List<AtomicBoolean> omissions = new ArrayList<>();

  private final Dice dice;
  private final Scope scope;
  private final TypeGenerator types;
  private final ExpressionGenerator expressions;
  private final DeclarationGenerator declarations;
  private final EffectGenerator effects;
  private final LoopGenerator loops;

  /** The jumps that are possible from here. */
  private final List<Statement> exits = new ArrayList<>();

  StatementGenerator(
      Dice dice,
      Scope scope,
      TypeGenerator types,
      ExpressionGenerator expressions,
      DeclarationGenerator declarations) {
    this.dice = dice;
    this.scope = scope;
    this.types = types;
    this.expressions = expressions;
    this.declarations = declarations;
    this.effects = new EffectGenerator(dice, scope, expressions);
    this.loops = new LoopGenerator(dice, scope, expressions, declarations, this::loopBody);
  }

  /** Spends the budget on the current function's variables and statements. */
  List<Statement> body() {
    List<Statement> body =
        new ArrayList<>(
            dice.several(
                0,
                Math.min(dice.oneIn(3) ? 12 : 4, Math.max(scope.budget, 0) / 8),
                this::declaration));
    while (scope.budget > 0) {
      body.add(dice.oneIn(10) ? declaration() : statement());
    }
    return body;
  }

  private Statement declaration() {
    return declarations.local(types.variable());
  }

  private Statement block() {
    return scope.inBlock(
        () -> {
          List<Statement> block =
              new ArrayList<>(
                  dice.several(0, scope.budget > 0 && dice.oneIn(3) ? 2 : 0, this::declaration));
          block.addAll(dice.several(1, scope.budget > 0 ? 3 : 1, this::statement));
          return Statement.sequence(block);
        });
  }

  private Statement loopBody() {
    return withExits(
        List.of(Statement.jump(Statement.BREAK), Statement.jump(Statement.CONTINUE)), this::block);
  }

  private <T> T withExits(List<Statement> more, Supplier<T> maker) {
    exits.addAll(more);
    T made = maker.get();
    exits.subList(exits.size() - more.size(), exits.size()).clear();
    return made;
  }

  private Statement statement() {
    Supplier<Statement> simple = () -> Statement.of(effects.effect());
    int room = scope.budget-- > 0 && scope.level < MAX_LEVEL ? 1 : 0;
    return omissible(
        dice.pick(
            simple,
            List.of(
                option("effect", 24, simple),
                option(
                    "show",
                    5,
                    () -> report(effects.full(() -> expressions.integer(effects.depth())))),
                option(
                    "exit",
                    3,
                    () -> exits.isEmpty() ? null : dice.any(exits).onlyIf(effects.test(), null)),
                option(
                    "early return",
                    1,
                    () ->
                        scope.routine.name.equals("main")
                            ? null
                            : leave().onlyIf(effects.test(), null)),
                option("if", 6 * room, this::ifChain),
                option("loop", 6 * room, loops::loop),
                option("switch", room, this::switchStatement),
                option("goto", room, () -> scope.inBlock(this::tangle).braced()))));
  }

  Statement omissible(Statement statement) {
    AtomicBoolean omitted = new AtomicBoolean();
    omissions.add(omitted);
    return new Statement(
        () -> omitted.get() ? "" : statement.text().get(),
        run -> omitted.get() ? Statement.ONWARDS : statement.perform(run));
  }

  /** Makes a value count towards the output. */
  Statement report(Expression value) {
    return scope.routine.kind.pure() ? Statement.of(Prelude.note(value)) : Prelude.show(value);
  }

  /** Reports every integer in an object. */
  Statement reportAll(Place place) {
    if (place.type() instanceof CType.Array array) {
      return loops.over(array.length(), index -> reportAll(place.element(index)));
    }
    List<Statement> parts = new ArrayList<>();
    for (int i = 0; i < place.type().parts().size(); i++) {
      parts.add(reportAll(place.member(i)));
    }
    return place.type() instanceof CType.Int ? report(place.value()) : Statement.sequence(parts);
  }

  /** Calls a function that might otherwise never run. */
  Statement exercise(Routine routine) {
    Expression call = expressions.call(routine, 1);
    if (call == null) {
      return Statement.sequence(List.of());
    }
    return call.type() instanceof CType.Int ? report(call) : Statement.of(call);
  }

  Statement leave() {
    CType result = scope.routine.kind.result();
    if (result.equals(Types.VOID)) {
      return Statement.jump(Statement.RETURN);
    }
    Routine callee =
        dice.any(
            scope.routines.stream()
                .filter(
                    each ->
                        each.kind.result().equals(result)
                            && (each.kind.pure() || !scope.routine.kind.pure()))
                .toList());
    Expression value = callee != null && dice.oneIn(3) ? expressions.call(callee, 1) : null;
    while (value == null) {
      value = effects.full(() -> expressions.value(result, 2));
    }
    return Statement.returning(value);
  }

  private Statement ifChain() {
    Expression test = effects.test();
    Statement then = block();
    return then.onlyIf(
        test,
        dice.oneIn(2) || scope.budget <= 0 ? null : dice.oneIn(3) ? ifChain() : block().braced());
  }

  /** The cases are mostly among the values that the selector can have, dense or far apart. */
  private Statement switchStatement() {
    int mask = dice.any(List.of(3, 7, 15));
    int stride = dice.oneIn(2) ? 1 : dice.between(2, 4000);
    int base = dice.oneIn(2) ? 0 : (short) expressions.constant().evaluate(new Run());
    Expression selector = effects.full(() -> expressions.integer(1));
    if (stride > 1 || base != 0 || !dice.oneIn(3)) {
      selector =
          selector
              .apply(Operator.AND, Expression.of(mask))
              .apply(Operator.MULTIPLY, Expression.of(stride))
              .apply(Operator.ADD, Expression.of(base));
    }
    Set<Integer> values =
        new LinkedHashSet<>(
            dice.several(
                1, mask + 1, () -> (int) (short) (base + stride * dice.between(-1, mask))));
    List<Statement.Labelled> arms = new ArrayList<>();
    for (int value : values) {
      Expression constant = Expression.of(value);
      arms.add(new Statement.Labelled("case " + constant.text().get(), constant, arm()));
    }
    if (!dice.oneIn(3)) {
      arms.add(dice.below(arms.size() + 1), new Statement.Labelled("default", null, arm()));
    }
    return Statement.switchOn(selector, arms);
  }

  private Statement arm() {
    List<Statement> leave = List.of(Statement.jump(Statement.BREAK));
    List<Statement> arm =
        new ArrayList<>(
            withExits(leave, () -> dice.several(0, scope.budget > 0 ? 2 : 0, this::statement)));
    if (!dice.oneIn(4)) {
      arm.add(omissible(report(expressions.constant())));
      arm.addAll(leave);
    }
    return Statement.sequence(arm);
  }

  /** Labels with jumps between them in any direction, and so loops with several entries. */
  private Statement tangle() {
    Variable fuel = scope.allocate(Types.INT, false, false);
    Statement declaration = declarations.declare(fuel, Expression.of(dice.between(1, 6)));
    scope.locked.add(fuel);
    Expression fuelled = fuel.place().step(false, true).apply(Operator.GREATER, Expression.of(0));
    List<String> labels = dice.several(2, 4, () -> scope.name("label"));
    List<Statement.Labelled> parts = new ArrayList<>();
    for (String label : labels) {
      List<Statement> jumps =
          labels.stream()
              .map(
                  target ->
                      labels.indexOf(target) > labels.indexOf(label)
                          ? Statement.jump(target)
                          : Statement.jump(target).onlyIf(fuelled, null))
              .toList();
      Statement work = withExits(jumps, this::statement);
      Statement jump = omissible(dice.any(jumps).onlyIf(effects.test(), null));
      parts.add(new Statement.Labelled(label, null, Statement.sequence(List.of(work, jump))));
    }
    return Statement.sequence(List.of(declaration, Statement.tangle(parts)));
  }
}
