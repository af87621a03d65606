package dev.plover.lc4.c.lint;

import static dev.plover.lc4.c.report.Reporter.quote;
import static java.util.Objects.requireNonNull;

import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.lint.Evaluation.Role;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the accesses in one function that go outside an array, and sizes that are not an array's.
 */
final class BoundsLints {
  /** Each loop is searched by itself, so this keeps deeply nested ones from taking long. */
  private static final int MAX_LOOP_NODES = 2000;

  private final ControlFlowGraph graph;
  private final FixedValues fixed;
  private final Reporter reporter;

  /** The loops around each node whose counters are sure to have their last value there. */
  private final Map<FlowNode, List<CountedLoop>> countedLoops = new HashMap<>();

  /** A loop such as {@code for (...; i <= 9; i++)}, and the last value of its counter. */
  private record CountedLoop(Symbol counter, boolean rises, int last, Position position) {}

  BoundsLints(ControlFlowGraph graph, Reporter reporter) {
    this.graph = graph;
    this.fixed = new FixedValues(graph);
    this.reporter = reporter;
    for (ControlFlowGraph.LoopBody body : graph.loops) {
      Interrupts.check();
      CountedLoop loop = counted(body);
      List<FlowNode> nodes = graph.nodes.subList(body.firstNode(), body.endNode());
      if (loop != null && nodes.size() <= MAX_LOOP_NODES && runsToItsEnd(nodes, loop.counter())) {
        for (FlowNode node : beforeAnyTestOf(loop.counter(), nodes)) {
          countedLoops.putIfAbsent(node, new ArrayList<>(1));
          requireNonNull(countedLoops.get(node)).add(loop);
        }
      }
    }
  }

  private @Nullable CountedLoop counted(ControlFlowGraph.LoopBody body) {
    Syntax test = body.test();
    Syntax step = body.step();
    Symbol counter = test.isComparison() ? test.first().symbol() : null;
    Integer bound = counter == null ? null : fixed.constantOf(test.last());
    if (counter == null
        || bound == null
        || step.form() != Form.INCREMENT
        || step.first().symbol() != counter) {
      return null;
    }
    Integer last =
        switch (step.token().text() + test.token().text()) {
          case "++<=", "-->=" -> bound;
          case "++<" -> bound - 1;
          case "-->" -> bound + 1;
          default -> null;
        };
    return last == null
        ? null
        : new CountedLoop(counter, step.token().is("++"), last, body.loop().position());
  }

  /** Returns whether a loop's body neither leaves the loop nor sets its counter. */
  private static boolean runsToItsEnd(List<FlowNode> body, Symbol counter) {
    Set<FlowNode> inside = new HashSet<>(body);
    FlowNode.Words words = FlowNode.Words.of(counter);
    for (FlowNode node : body.subList(0, body.size() - 1)) {
      if (node.maySet(words) || !inside.containsAll(node.successors)) {
        return false;
      }
    }
    return true;
  }

  /** A test of the counter, or of what changes along with it, may keep it within the array. */
  private List<FlowNode> beforeAnyTestOf(Symbol counter, List<FlowNode> body) {
    Set<Symbol> changing = new HashSet<>(Set.of(counter));
    for (FlowNode node : body) {
      if (node.kind == FlowNode.Kind.WRITE && node.words().variable().type.isScalar()) {
        changing.add(node.words().variable());
      }
    }
    for (int i = 0; i < body.size(); i++) {
      FlowNode node = body.get(i);
      if (node.kind == FlowNode.Kind.ASSUME) {
        ExpressionKey tested = ExpressionKey.of(node.syntax());
        if (tested == null
            || !tested.repeatable()
            || !Collections.disjoint(
                tested.variables(), graph.isLoopTest(node) ? Set.of(counter) : changing)) {
          return body.subList(0, i);
        }
      }
    }
    return body;
  }

  void check(Evaluation evaluation) {
    Syntax expression = evaluation.syntax();
    switch (expression.form()) {
      case SUBSCRIPT -> checkIndex(evaluation, expression.first(), expression.last());
      case DEREFERENCE -> {
        Syntax pointer = expression.first();
        if (pointer.is(Form.BINARY, "+")) {
          checkIndex(evaluation, pointer.first(), pointer.last());
        }
      }
      case ASSIGNMENT -> checkAllocation(expression.first().type(), expression.last(), reporter);
      case SIZEOF -> checkSizeOf(expression);
      case BINARY -> checkElementCount(expression);
      case CALL -> checkCopy(expression);
      default -> {}
    }
  }

  private void checkIndex(Evaluation access, Syntax pointer, Syntax index) {
    Syntax array = fixed.resolve(pointer);
    if (!hasTrueLength(array) || array.type().target().size() != access.syntax().type().size()) {
      return;
    }
    int length = array.type().length();
    // The address just past an array may be formed, to end a loop.
    int limit = access.role() == Role.ADDRESSED ? length + 1 : length;
    String bounds =
        " is outside " + describe(array) + ", whose indexes go from 0 to " + (length - 1);
    Integer constant = fixed.constantOf(index);
    if (constant != null && (constant < 0 || constant >= limit)) {
      reporter.warning(CWarning.ARRAY_BOUNDS, index.position(), "the index " + constant + bounds);
    }
    Integer added =
        index.is(Form.BINARY, "+") || index.is(Form.BINARY, "-") ? index.last().constant() : null;
    Symbol variable = (added == null ? index : index.first()).symbol();
    for (CountedLoop loop : countedLoops.getOrDefault(access.node(), List.of())) {
      int last = loop.last() + (added == null ? 0 : index.token().is("+") ? added : -added);
      if (variable == loop.counter() && (loop.rises() ? last >= limit : last < 0)) {
        reporter.warning(
            CWarning.ARRAY_BOUNDS,
            index.position(),
            "the loop on line "
                + loop.position().presumedLine()
                + " takes this index to "
                + last
                + ", which"
                + bounds);
      }
    }
  }

  /** A member that has one element and is reached by a pointer often stands for a longer array. */
  private static boolean hasTrueLength(Syntax array) {
    Type type = array.type();
    return type.isArray()
        && type.isComplete()
        && !(type.length() == 1 && array.form() == Form.MEMBER);
  }

  private static String describe(Syntax array) {
    Symbol variable = array.symbol();
    return variable == null ? "the array" : quote(variable.name);
  }

  private void checkSizeOf(Syntax size) {
    Symbol parameter = size.operands().isEmpty() ? null : size.first().symbol();
    if (parameter != null && parameter.writtenAsArray) {
      reporter.warning(
          CWarning.SIZEOF_ARRAY_ARGUMENT,
          size.position(),
          "the parameter "
              + quote(parameter.name)
              + " is a pointer, so its size is 1 and not the array's; pass the length as another parameter");
    }
  }

  private void checkElementCount(Syntax quotient) {
    if (quotient.token().is("/")
        && measuredPointer(quotient.first()) != null
        && quotient.last().form() == Form.SIZEOF) {
      Syntax divisor = quotient.last();
      boolean byPointer =
          !divisor.operands().isEmpty()
              && divisor.first().type().isCompatibleWith(quotient.first().first().type());
      if (!byPointer) {
        reporter.warning(
            CWarning.SIZEOF_POINTER_DIV,
            quotient.position(),
            "this divides the size of a pointer, which is 1, so it does not count an array's elements");
      }
    }
  }

  /** Returns the operand of a {@code sizeof} of a pointer that has no warning of its own. */
  private static @Nullable Syntax measuredPointer(Syntax size) {
    if (size.form() != Form.SIZEOF
        || size.operands().isEmpty()
        || !size.first().type().isPointer()) {
      return null;
    }
    Symbol variable = size.first().symbol();
    return variable != null && variable.writtenAsArray ? null : size.first();
  }

  /** Finds {@code struct node *p = malloc(sizeof p)}. */
  static void checkAllocation(Type target, Syntax value, Reporter reporter) {
    Syntax call = value.withoutCasts();
    if (!target.isPointer()
        || !Expressions.libraryFunction(call).equals("malloc")
        || call.arguments().size() != 1) {
      return;
    }
    Integer words = call.last().constant();
    Type object = target.target();
    if (words != null && words > 0 && words < object.size()) {
      reporter.warning(
          CWarning.ALLOC_SIZE,
          call.last().position(),
          "this size is "
              + words
              + ", but one "
              + object
              + " needs "
              + object.size()
              + "; take the size of what the pointer points to");
    }
  }

  /** Checks a call that fills its first argument. */
  private void checkCopy(Syntax call) {
    String function = Expressions.libraryFunction(call);
    int sizePlace =
        switch (function) {
          case "strcpy", "strcat", "fgets", "snprintf" -> 1;
          case "memcpy", "memmove", "memset", "strncpy" -> 2;
          default -> -1;
        };
    if (sizePlace < 0 || sizePlace >= call.arguments().size()) {
      return;
    }
    Syntax target = call.arguments().get(0);
    Syntax size = call.arguments().get(sizePlace);
    Syntax measured = measuredPointer(size);
    if (measured != null && measured.symbol() != null && measured.symbol() == target.symbol()) {
      reporter.warning(
          CWarning.SIZEOF_POINTER_MEMACCESS,
          size.position(),
          "this is the size of the pointer, which is 1, and not of what it points to");
    }
    String text = size.text();
    Integer words =
        text != null ? Integer.valueOf((text + '\0').indexOf('\0') + 1) : size.constant();
    if (words != null && hasTrueLength(target) && words > target.type().size()) {
      reporter.warning(
          CWarning.STRINGOP_OVERFLOW,
          size.position(),
          quote(function)
              + " can store "
              + words
              + " words here"
              + (text == null ? "" : ", with the final '\\0'")
              + ", but "
              + describe(target)
              + " has room for "
              + target.type().size());
    }
  }
}
