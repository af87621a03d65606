package dev.plover.lc4.debug.expression;

import static dev.plover.lc4.debug.expression.ExpressionCode.NOT_ASSIGNABLE;
import static dev.plover.lc4.debug.expression.ExpressionCode.WRONG_TYPE;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Variable;
import dev.plover.api.support.ListView;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.cinfo.CType;
import dev.plover.lc4.program.cinfo.CType.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The one implementation of {@link Variable}. */
public final class VariableNode implements Variable {
  /** Text that needs no parentheses before a postfix operator. */
  private static final Pattern POSTFIX = Pattern.compile("(?:[\\w.\\[\\]]|->)*+");

  private final Evaluator evaluator;
  private final String name;
  private final String expression;
  private final CType type;
  private final Operand operand;

  VariableNode(Evaluator evaluator, String name, String expression, CType type, Operand operand) {
    this.evaluator = evaluator;
    this.name = name;
    this.expression = expression;
    this.type = type;
    this.operand = operand;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String expression() {
    return expression;
  }

  @Override
  public String type() {
    return type.toString();
  }

  @Override
  public String value() {
    return evaluator.formatter().format(type, operand);
  }

  @Override
  public OptionalInt intValue() {
    Lc4Machine machine = machine();
    return isScalar() && !(operand.readable() instanceof Operand.Missing)
        ? OptionalInt.of(ValueFormatter.numberIn(type, operand.read(machine, type, expression)))
        : OptionalInt.empty();
  }

  @Override
  public OptionalInt address() {
    return operand instanceof Operand.InMemory place
        ? OptionalInt.of(place.address())
        : OptionalInt.empty();
  }

  /** Returns its size in words. */
  public int size() {
    return type.size();
  }

  public boolean belongsTo(Lc4Machine machine) {
    return machine().equals(machine);
  }

  private Lc4Machine machine() {
    return evaluator.activation().machine();
  }

  @Override
  public List<Variable> children() {
    if (operand.readable() instanceof Operand.Missing) {
      return List.of();
    } else if (type.kind() == Kind.ARRAY) {
      return new ListView<>(Math.max(type.length(), 0), this::element);
    } else if (type.kind() != Kind.POINTER) {
      return List.copyOf(members(type, operand, "."));
    }
    CType target = type.target();
    Operand pointee = Operand.at(intValue().orElseThrow());
    if (pointee instanceof Operand.Missing
        || target.kind() == Kind.VOID
        || target.kind() == Kind.FUNCTION) {
      return List.of();
    }
    return target.isStructOrUnion()
        ? List.copyOf(members(target, pointee, "->"))
        : List.of(new VariableNode(evaluator, "*" + name, "*" + tight(), target, pointee));
  }

  /**
   * Describes a word of this for a watchpoint, as the scalars that it holds: {@code a[2]: 3} or, if
   * it changed, {@code a[2]: 3 -> 9}. It reads nothing, and so works after the machine has moved.
   */
  public String describe(Pause.Access access) {
    int address = access.address();
    int offset = address - address().orElseThrow();
    if (type.kind() == Kind.ARRAY) {
      return element(offset / type.target().size()).describe(access);
    }
    List<String> parts = new ArrayList<>();
    for (VariableNode member : members(type, operand, ".")) {
      int start = member.address().orElseThrow();
      if (address >= start && address - start < member.size()) {
        parts.add(member.describe(access));
      }
    }
    if (!parts.isEmpty()) {
      return String.join(", ", parts);
    }
    return expression
        + ": "
        + (access.isStore() ? stored(access.before()) + " -> " : "")
        + stored(access.after());
  }

  private String stored(int word) {
    return ValueFormatter.scalar(type, ((Operand.InMemory) operand).extract(word, type));
  }

  @Override
  public boolean isAssignable() {
    return type.kind() != Kind.FUNCTION
        && type.size() > 0
        && (operand.readable() instanceof Operand.InMemory
            || operand instanceof Operand.InRegister);
  }

  @Override
  public void set(String text) {
    Activation frame = evaluator.activation();
    if (!isAssignable()) {
      throw NOT_ASSIGNABLE.exception(
          "'"
              + expression
              + "' cannot be set: it is no variable, or optimised code keeps it in no fixed place");
    }
    TermParser parser = new TermParser(new LexemeStream(text), evaluator.scope());
    List<Integer> words = wordsToAssign(parser, frame);
    parser.expectEnd();
    if (operand instanceof Operand.InRegister named) {
      named.register().write(frame.machine(), words.get(0));
    } else if (operand instanceof Operand.InMemory place) {
      place.write(frame.machine(), words);
    }
  }

  private List<Integer> wordsToAssign(TermParser parser, Activation frame) {
    if (isScalar() && !parser.isAtAggregate()) {
      return List.of(TermOperators.cast(type, parser.expression(), expression).word(frame));
    } else if (!parser.isAtAggregate()) {
      return parser.expression().wordsAs(type, frame);
    } else if (isScalar()) {
      throw WRONG_TYPE.exception(
          "'" + expression + "' has type " + type + ", which cannot hold a string or a list");
    }
    List<Integer> given = parser.aggregate().stream().map(term -> term.word(frame)).toList();
    // As in an initializer, a string may lose its terminator, and what is not given becomes zero.
    int needed = given.size() - (given.lastIndexOf(0) == given.size() - 1 ? 1 : 0);
    if (needed > size()) {
      throw WRONG_TYPE.exception(
          "'" + expression + "' has room for " + size() + " words, but " + needed + " are given");
    }
    return IntStream.range(0, Math.min(size(), MemoryMap.SIZE))
        .mapToObj(i -> i < given.size() ? given.get(i) : 0)
        .toList();
  }

  private boolean isScalar() {
    return type.isInteger() || type.kind() == Kind.POINTER;
  }

  private VariableNode element(int index) {
    String subscript = "[" + index + "]";
    CType element = type.target();
    // The elements of a@n are those from a on.
    String whole = expression.contains("@") ? "(&" + expression.split("@", 2)[0] + ")" : tight();
    return new VariableNode(
        evaluator, subscript, whole + subscript, element, operand.plus(index * element.size()));
  }

  private List<VariableNode> members(CType structure, Operand place, String operator) {
    return TermOperators.membersOf(structure).stream()
        .map(
            member ->
                new VariableNode(
                    evaluator,
                    member.name(),
                    tight() + operator + member.name(),
                    member.type(),
                    place.member(member)))
        .toList();
  }

  private String tight() {
    return POSTFIX.matcher(expression).matches() ? expression : "(" + expression + ")";
  }

  @Override
  public String toString() {
    return expression + " = " + value();
  }
}
