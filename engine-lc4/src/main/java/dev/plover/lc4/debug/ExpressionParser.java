package dev.plover.lc4.debug;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.support.Limits;
import dev.plover.api.support.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;

/** Reads a breakpoint's condition. Labels are looked up now, and registers when it is tested. */
final class ExpressionParser {
  private record Operator(String symbol, int precedence, IntBinaryOperator function) {}

  /** Each comes before any that is a prefix of it. */
  private static final List<Operator> OPERATORS =
      List.of(
          new Operator("||", 1, (a, b) -> a != 0 || b != 0 ? 1 : 0),
          new Operator("&&", 2, (a, b) -> a != 0 && b != 0 ? 1 : 0),
          new Operator("==", 3, (a, b) -> a == b ? 1 : 0),
          new Operator("!=", 3, (a, b) -> a != b ? 1 : 0),
          new Operator("<=", 3, (a, b) -> a <= b ? 1 : 0),
          new Operator(">=", 3, (a, b) -> a >= b ? 1 : 0),
          new Operator("<", 3, (a, b) -> a < b ? 1 : 0),
          new Operator(">", 3, (a, b) -> a > b ? 1 : 0),
          new Operator("|", 4, (a, b) -> a | b),
          new Operator("&", 5, (a, b) -> a & b),
          new Operator("+", 6, (a, b) -> a + b),
          new Operator("-", 6, (a, b) -> a - b));

  private final String text;
  private final Lc4Machine symbols;
  private int position;
  private int terms;

  private ExpressionParser(String text, Lc4Machine symbols) {
    this.text = text;
    this.symbols = symbols;
  }

  static Expression parse(String text, Lc4Machine symbols) {
    ExpressionParser parser = new ExpressionParser(text, symbols);
    ToIntFunction<Lc4Machine> function = parser.binary(1);
    if (parser.position < text.length()) {
      throw parser.expected(parser.isAt("=") ? "'=='" : "an operator");
    }
    return new Expression(text, function);
  }

  // binary = term { operator term }
  private ToIntFunction<Lc4Machine> binary(int lowestPrecedence) {
    ToIntFunction<Lc4Machine> result = term();
    while (true) {
      Operator operator = OPERATORS.stream().filter(o -> isAt(o.symbol)).findFirst().orElse(null);
      if (operator == null || operator.precedence < lowestPrecedence) {
        return result;
      }
      position += operator.symbol.length();
      ToIntFunction<Lc4Machine> left = result;
      ToIntFunction<Lc4Machine> right = binary(operator.precedence + 1);
      result =
          machine ->
              operator.function.applyAsInt(
                  (short) left.applyAsInt(machine), (short) right.applyAsInt(machine));
    }
  }

  // term = ("-" | "!") term | "(" binary ")" | "[" binary "]" | register | number | label
  private ToIntFunction<Lc4Machine> term() {
    // A chain of operators is evaluated as deeply as brackets are, so both count.
    if (++terms > Limits.NESTING) {
      throw error("the expression is over the limit of " + Limits.NESTING + " terms");
    }
    if (take("-")) {
      ToIntFunction<Lc4Machine> operand = term();
      return machine -> -operand.applyAsInt(machine);
    } else if (take("!")) {
      ToIntFunction<Lc4Machine> operand = term();
      return machine -> (short) operand.applyAsInt(machine) == 0 ? 1 : 0;
    } else if (take("(")) {
      return closedBy(")");
    } else if (take("[")) {
      ToIntFunction<Lc4Machine> address = closedBy("]");
      return machine -> machine.memory(address.applyAsInt(machine) & 0xFFFF);
    }
    return name();
  }

  private ToIntFunction<Lc4Machine> closedBy(String bracket) {
    ToIntFunction<Lc4Machine> inside = binary(1);
    if (!take(bracket)) {
      throw expected("'" + bracket + "'");
    }
    return inside;
  }

  private ToIntFunction<Lc4Machine> name() {
    int start = position;
    if (!take("#-")) {
      take("#");
    }
    while (position < text.length()
        && (Character.isLetterOrDigit(text.charAt(position)) || text.charAt(position) == '_')) {
      position++;
    }
    String word = text.substring(start, position);
    if (word.isEmpty()) {
      throw expected("a number, a register, a label or [address]");
    }
    Optional<Register> register = Register.named(word);
    if (register.isPresent()) {
      return register.get()::read;
    }
    OptionalInt value = Numbers.parseOrLookUp(word, symbols);
    if (value.isEmpty()) {
      String hint = Spelling.didYouMean(word, symbols.symbols().keySet());
      throw error("'" + word + "' is no number, register or label" + hint);
    }
    return machine -> value.getAsInt();
  }

  private boolean take(String symbol) {
    boolean found = isAt(symbol);
    if (found) {
      position += symbol.length();
    }
    return found;
  }

  private boolean isAt(String symbol) {
    while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
      position++;
    }
    return text.startsWith(symbol, position);
  }

  private InvalidInputException expected(String what) {
    String rest = text.substring(position);
    return error("expected " + what + (rest.isEmpty() ? " at the end" : " at '" + rest + "'"));
  }

  private static InvalidInputException error(String message) {
    return InvalidInputException.of("expression", message);
  }
}
