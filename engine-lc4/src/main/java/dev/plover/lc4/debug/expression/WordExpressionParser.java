package dev.plover.lc4.debug.expression;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Limits;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;

/**
 * Parses an expression over machine words by precedence climbing, in time linear in its length.
 * Labels are looked up now, and registers and memory each time that it is evaluated.
 */
public final class WordExpressionParser {
  private record WordOperator(String symbol, int precedence, IntBinaryOperator function) {}

  /** Each comes before any that is a prefix of it. */
  private static final List<WordOperator> OPERATORS =
      List.of(
          new WordOperator("||", 1, (a, b) -> a != 0 || b != 0 ? 1 : 0),
          new WordOperator("&&", 2, (a, b) -> a != 0 && b != 0 ? 1 : 0),
          new WordOperator("==", 3, (a, b) -> a == b ? 1 : 0),
          new WordOperator("!=", 3, (a, b) -> a != b ? 1 : 0),
          new WordOperator("<=", 3, (a, b) -> a <= b ? 1 : 0),
          new WordOperator(">=", 3, (a, b) -> a >= b ? 1 : 0),
          new WordOperator("<", 3, (a, b) -> a < b ? 1 : 0),
          new WordOperator(">", 3, (a, b) -> a > b ? 1 : 0),
          new WordOperator("|", 4, (a, b) -> a | b),
          new WordOperator("&", 5, (a, b) -> a & b),
          new WordOperator("+", 6, (a, b) -> a + b),
          new WordOperator("-", 6, (a, b) -> a - b));

  private final String text;
  private final WordReader words;
  private int position;
  private int terms;

  private WordExpressionParser(String text, WordReader words) {
    this.text = text;
    this.words = words;
  }

  public static WordExpression parse(String text, WordReader words) {
    WordExpressionParser parser = new WordExpressionParser(text, words);
    ToIntFunction<Lc4Machine> function = parser.binary(1);
    if (parser.position < text.length()) {
      throw parser.expected(parser.isAt("=") ? "'=='" : "an operator");
    }
    return new WordExpression(text, function);
  }

  // binary = term { operator term }
  private ToIntFunction<Lc4Machine> binary(int lowestPrecedence) {
    ToIntFunction<Lc4Machine> result = term();
    while (true) {
      WordOperator operator =
          OPERATORS.stream().filter(o -> isAt(o.symbol)).findFirst().orElse(null);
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

  // term = ("-" | "!") term | "(" binary ")" | "[" binary "]" | name
  private ToIntFunction<Lc4Machine> term() {
    // A chain of operators is evaluated as deeply as brackets are, so both count.
    if (++terms > Limits.NESTING) {
      throw CommonCode.TOO_LARGE.exception(
          ExpressionCode.SOURCE_NAME,
          "the expression is over the limit of " + Limits.NESTING + " terms");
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

  // name = register | number | label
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
    Optional<MachineRegister> register = MachineRegister.named(word);
    if (register.isPresent()) {
      return register.get()::read;
    }
    OptionalInt value = words.value(word);
    if (value.isEmpty()) {
      throw ExpressionCode.UNKNOWN_NAME.exception(
          "'" + word + "' is no number, register or label" + words.hint(word));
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
    return ExpressionCode.MALFORMED_EXPRESSION.exception(
        "expected " + what + (rest.isEmpty() ? " at the end" : " at '" + rest + "'"));
  }
}
