package dev.plover.lc4.c.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Makes a C program that has no undefined behaviour and prints what it computes. */
final class ProgramGenerator {
  private final Dice dice;
  private final Scope scope = new Scope();
  private final TypeGenerator types;
  private final DeclarationGenerator declarations;
  private final StatementGenerator statements;
  private final List<Supplier<String>> definitions = new ArrayList<>();

  private ProgramGenerator(long seed) {
    dice = new Dice(seed);
    types = new TypeGenerator(dice);
    ExpressionGenerator expressions = new ExpressionGenerator(dice, scope, types);
    declarations = new DeclarationGenerator(dice, scope, expressions);
    statements = new StatementGenerator(dice, scope, types, expressions, declarations);
  }

  static GeneratedProgram generate(long seed) {
    for (long attempt = 0; ; attempt++) {
      GeneratedProgram program = new ProgramGenerator(seed + (attempt << 40)).program();
      if (program.evaluate().isPresent()) {
        return program;
      }
    }
  }

  private GeneratedProgram program() {
    scope.budget = 60;
    for (int i = dice.between(2, 8); i > 0; i--) {
      global();
    }
    scope.level = Variable.CALLER;
    int functions = dice.below(7);
    for (int i = 0; i < functions; i++) {
      Routine routine = new Routine(scope.name("f"), kind());
      String prefix = dice.any(List.of("", "static ", "static inline "));
      scope.budget = dice.oneIn(3) ? dice.below(8) : dice.below(600 / (functions + 1));
      define(routine, () -> function(routine));
      definitions.add(() -> prefix + routine.text());
    }
    Routine main = new Routine("main", new Routine.Kind(Types.INT, List.of(), false, false));
    scope.budget = dice.between(20, 450 / (functions + 1) + 60);
    define(main, this::mainBody);
    definitions.add(main::text);
    List<Statement> steps = new ArrayList<>(declarations.startUp);
    steps.add(Statement.of(main.call(List.of())));
    return new GeneratedProgram(
        definitions, scope.lastingSize, Statement.sequence(steps), statements.omissions);
  }

  private void global() {
    CType type;
    if (dice.oneIn(4)) {
      CType.Struct struct = types.newStruct();
      definitions.add(struct::definition);
      type = struct;
    } else {
      type = types.variable();
    }
    definitions.add(declarations.global(type).text());
    types.admit(type);
  }

  private Routine.Kind kind() {
    if (!scope.routines.isEmpty() && dice.oneIn(5)) {
      return dice.any(scope.routines).kind;
    }
    boolean pure = dice.oneIn(2);
    boolean recursive = dice.oneIn(5);
    List<CType> parameters = new ArrayList<>(recursive ? List.of(Types.INT) : List.of());
    for (CType type : dice.several(0, dice.oneIn(5) ? 9 : 3, types::value)) {
      parameters.add(
          type instanceof CType.Pointer pointer ? pointer.reaching(Variable.CALLER) : type);
    }
    return new Routine.Kind(
        !pure && dice.oneIn(3) ? Types.VOID : types.value(), parameters, pure, recursive);
  }

  private void define(Routine routine, Supplier<List<Statement>> body) {
    scope.routine = routine;
    routine.body = Statement.sequence(scope.inBlock(body));
    if (!scope.routines.contains(routine)) {
      scope.routines.add(routine);
    }
  }

  private List<Statement> function(Routine routine) {
    for (CType type : routine.kind.parameters()) {
      boolean isDepth = routine.kind.recursive() && routine.parameters.isEmpty();
      routine.parameters.add(scope.allocate(type, false, !isDepth && dice.oneIn(6)));
    }
    scope.variables.addAll(routine.parameters);
    List<Statement> body = new ArrayList<>();
    if (routine.kind.recursive()) {
      Variable depth = routine.parameters.get(0);
      scope.locked.add(depth);
      body.add(
          statements.leave().onlyIf(depth.value().apply(Operator.AT_MOST, Expression.of(0)), null));
      scope.routines.add(routine);
    }
    boolean tiny = scope.budget < 8;
    body.addAll(statements.body());
    if (!tiny) {
      reportVariables(body, false);
    }
    scope.budget = 6;
    body.add(statements.leave());
    return body;
  }

  private List<Statement> mainBody() {
    List<Statement> body = statements.body();
    for (Routine routine : scope.routines) {
      scope.budget = 4;
      body.add(statements.omissible(statements.exercise(routine)));
    }
    reportVariables(body, true);
    body.add(Prelude.show(Prelude.NOTED));
    body.add(Statement.returning(Expression.of(0)));
    return body;
  }

  /** Keeps most variables live to the end, which both tests their values and fills registers. */
  private void reportVariables(List<Statement> body, boolean lastingToo) {
    for (Variable variable : List.copyOf(scope.variables)) {
      if (variable.level() == Variable.LASTING ? lastingToo : !dice.oneIn(3)) {
        body.add(statements.omissible(statements.reportAll(variable.place())));
      }
    }
  }
}
