package dev.plover.lc4.c.lint;

import dev.plover.lc4.c.lint.Evaluation.Role;
import dev.plover.lc4.c.tree.Condition;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import dev.plover.lc4.c.types.Type;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds expressions to a {@link ControlFlowGraph}, in the order of their evaluation. */
final class ExpressionFlow {
  /** The library's functions that end the program. Older headers do not say so themselves. */
  private static final Set<String> ENDS_THE_PROGRAM =
      Set.of("exit", "_Exit", "abort", "lc4_halt", "__assert_failed");

  private final ControlFlowGraph graph;
  private final Set<Symbol> neverReturning;
  private FlowNode current;

  ExpressionFlow(ControlFlowGraph graph, Set<Symbol> neverReturning) {
    this.graph = graph;
    this.neverReturning = neverReturning;
    this.current = graph.entry;
  }

  FlowNode current() {
    return current;
  }

  /** Makes a node follow the current one, and become current. */
  FlowNode append(FlowNode node) {
    current.successors.add(node);
    graph.nodes.add(node);
    current = node;
    return node;
  }

  /** Leads to a node. Nothing leads to what is added next. */
  void jump(FlowNode target) {
    current.successors.add(target);
    current = newJoin();
  }

  /** Adds an event, unless the object is no variable's. Returns the event's node in either case. */
  FlowNode access(FlowNode.Kind kind, FlowNode.@Nullable Words words) {
    FlowNode node = new FlowNode(kind);
    node.words = words;
    return words == null ? node : append(node);
  }

  void evaluate(Syntax expression, Role role) {
    note(expression, role);
    switch (expression.form()) {
      case NAME, MEMBER, SUBSCRIPT, DEREFERENCE -> use(expression, locate(expression), role);
      case ADDRESS -> escape(object(expression.first(), Role.ADDRESSED));
      case ASSIGNMENT, INCREMENT -> update(expression);
      case CALL -> call(expression);
      case BINARY -> chain(expression);
      case LOGICAL -> shortCircuit(expression, role);
      case CONDITIONAL -> choose(expression, role);
      case COMMA -> evaluate(lastAfterOthers(expression), role);
      case CAST -> {
        // (void)x is how a program says that it does not use x.
        if (!expression.type().isVoid() || expression.first().form() != Form.NAME) {
          evaluate(expression.first(), role == Role.ARGUMENT ? role : Role.VALUE);
        }
      }
      case UNARY ->
          evaluate(expression.first(), expression.token().is("!") ? Role.TEST : Role.VALUE);
      case COMPOUND_LITERAL -> {
        for (Syntax operand : expression.operands()) {
          evaluate(operand, Role.VALUE);
        }
      }
      case CONSTANT, STRING, SIZEOF -> {}
    }
  }

  /** Leads to one node if an expression is true, and to the other if not. */
  void test(Syntax expression, FlowNode then, FlowNode otherwise) {
    if (expression.form() == Form.LOGICAL) {
      note(expression, Role.TEST);
      test(lastUnlessDecided(expression, then, otherwise), then, otherwise);
    } else if (expression.is(Form.UNARY, "!")) {
      note(expression, Role.TEST);
      test(expression.first(), /* then= */ otherwise, /* otherwise= */ then);
    } else {
      evaluate(expression, Role.TEST);
      branch(expression, 0, otherwise, then);
    }
  }

  /** Leads to one node if what has been evaluated equals a constant, and to the other if not. */
  void branch(Syntax tested, int constant, FlowNode equal, FlowNode unequal) {
    FlowNode fork = current;
    assume(tested, Condition.EQUAL, constant);
    jump(equal);
    current = fork;
    assume(tested, Condition.NOT_EQUAL, constant);
    jump(unequal);
  }

  private void assume(Syntax tested, Condition condition, int constant) {
    boolean impossible =
        tested.value() instanceof Expr.Constant known && !condition.holds(known.value(), constant);
    FlowNode node = append(new FlowNode(impossible ? FlowNode.Kind.BARRIER : FlowNode.Kind.ASSUME));
    node.syntax = tested;
    node.condition = condition;
    node.constant = constant;
  }

  /**
   * Evaluates a value and stores it. A flag gets a path for each outcome, which its tests match.
   */
  void assign(FlowNode.Words target, Syntax value) {
    if (!Expressions.isTruthValue(value)) {
      evaluate(value, Role.VALUE);
      access(FlowNode.Kind.WRITE, target).syntax = value;
      return;
    }
    FlowNode[] outcomes = {newJoin(), newJoin()};
    FlowNode done = newJoin();
    test(value, outcomes[1], outcomes[0]);
    for (int outcome = 0; outcome < outcomes.length; outcome++) {
      append(outcomes[outcome]);
      access(FlowNode.Kind.WRITE, target).syntax =
          new Syntax(
              Form.CONSTANT, value.token(), new Expr.Constant(Type.INT, outcome), List.of(), false);
      jump(done);
    }
    append(done);
  }

  private void update(Syntax update) {
    Syntax target = update.first();
    Symbol variable = target.symbol();
    if (update.token().is("=") && variable != null) {
      assign(FlowNode.Words.of(variable), update.last());
      return;
    }
    if (update.form() == Form.ASSIGNMENT) {
      evaluate(update.last(), Role.VALUE);
    }
    FlowNode.Words words = object(target, Role.OBJECT);
    if (!update.token().is("=")) {
      use(target, words, Role.VALUE);
    }
    access(FlowNode.Kind.WRITE, words);
  }

  private void use(Syntax object, FlowNode.@Nullable Words words, Role role) {
    if (object.type().isArray()) {
      escape(words);
    } else {
      read(object, words, role);
    }
  }

  private void read(Syntax object, FlowNode.@Nullable Words words, Role role) {
    FlowNode node = access(FlowNode.Kind.READ, words);
    node.syntax = object;
    node.role = role;
  }

  /** A pointer to a part can be moved to the rest, so the whole variable escapes. */
  private void escape(FlowNode.@Nullable Words words) {
    access(FlowNode.Kind.ESCAPE, words == null ? null : FlowNode.Words.of(words.variable()));
  }

  private FlowNode.@Nullable Words object(Syntax object, Role role) {
    if (!Expressions.isObject(object)) {
      evaluate(object, Role.VALUE);
      return null;
    }
    note(object, role);
    return locate(object);
  }

  /** Evaluates what it takes to find an object, and returns its words if it is in a variable. */
  private FlowNode.@Nullable Words locate(Syntax object) {
    Symbol variable = object.symbol();
    if (variable != null) {
      return variable.type.isFunction() ? null : FlowNode.Words.of(variable);
    }
    Syntax whole = object.first();
    FlowNode.Words words = null;
    if (object.token().is(".") || (object.form() == Form.SUBSCRIPT && whole.type().isArray())) {
      words = object(whole, Role.OBJECT);
    } else {
      evaluate(whole, Role.DEREFERENCED);
    }
    if (object.form() == Form.SUBSCRIPT) {
      evaluate(object.last(), Role.VALUE);
    }
    return words == null ? null : narrowed(words, object);
  }

  /** Returns the words of a member or element. Where the index is not known, it may be any. */
  private static FlowNode.Words narrowed(FlowNode.Words whole, Syntax part) {
    int size = part.type().size();
    int offset = Expressions.offsetInWhole(part);
    int room = whole.end() - whole.start();
    if (room != part.first().type().size() || offset < 0 || size == 0 || offset > room - size) {
      return whole;
    }
    return new FlowNode.Words(
        whole.variable(), whole.start() + offset, whole.start() + offset + size);
  }

  private void call(Syntax call) {
    evaluate(call.first(), Role.DEREFERENCED);
    Symbol callee = call.callee();
    List<Syntax> arguments = call.arguments();
    for (int i = 0; i < arguments.size(); i++) {
      Syntax argument = arguments.get(i);
      Symbol array = argument.type().isArray() ? argument.symbol() : null;
      if (array != null && callee != null && Expressions.readsStringAt(callee, i)) {
        read(argument, FlowNode.Words.of(array), Role.ARGUMENT);
      }
      evaluate(argument, Role.ARGUMENT);
    }
    append(new FlowNode(FlowNode.Kind.CALL)).syntax = call;
    if (callee == null) {
      return;
    }
    if (callee.noReturn || (!callee.defined && ENDS_THE_PROGRAM.contains(callee.name))) {
      current = newJoin();
    } else if (neverReturning.contains(callee) && callee != graph.function.symbol()) {
      append(new FlowNode(FlowNode.Kind.BARRIER));
    }
  }

  private void chain(Syntax last) {
    for (Syntax link = last.first(); link.form() == Form.BINARY; link = link.first()) {
      note(link, Role.VALUE);
    }
    for (Syntax operand : Expressions.operandsOf(last)) {
      evaluate(operand, Role.VALUE);
    }
  }

  private void shortCircuit(Syntax logical, Role role) {
    FlowNode done = newJoin();
    evaluate(lastUnlessDecided(logical, done, done), role == Role.DISCARDED ? role : Role.TEST);
    append(done);
  }

  /** Tests all operands of {@code &&} or {@code ||} but the last, and returns that. */
  private Syntax lastUnlessDecided(Syntax logical, FlowNode then, FlowNode otherwise) {
    boolean conjunction = logical.token().is("&&");
    for (Syntax operand : logical.operands().subList(0, logical.operands().size() - 1)) {
      FlowNode next = newJoin();
      test(operand, conjunction ? next : then, conjunction ? otherwise : next);
      append(next);
    }
    return logical.last();
  }

  private void choose(Syntax conditional, Role role) {
    FlowNode then = newJoin();
    FlowNode otherwise = newJoin();
    FlowNode done = newJoin();
    // One arm of a statement such as "ok ? 0 : fail();" has to be a mere value.
    Role inner = role == Role.RETURNED ? role : Role.VALUE;
    test(conditional.first(), then, otherwise);
    append(then);
    evaluate(conditional.operands().get(1), inner);
    jump(done);
    append(otherwise);
    evaluate(conditional.last(), inner);
    append(done);
  }

  private Syntax lastAfterOthers(Syntax comma) {
    for (Syntax operand : comma.operands().subList(0, comma.operands().size() - 1)) {
      evaluate(operand, Role.DISCARDED);
    }
    return comma.last();
  }

  private void note(Syntax expression, Role role) {
    graph.evaluations.add(new Evaluation(expression, role, current));
  }

  private static FlowNode newJoin() {
    return new FlowNode(FlowNode.Kind.JOIN);
  }
}
