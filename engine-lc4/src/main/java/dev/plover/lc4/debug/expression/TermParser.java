package dev.plover.lc4.debug.expression;

import static dev.plover.lc4.debug.expression.ExpressionCode.MALFORMED_EXPRESSION;
import static dev.plover.lc4.debug.expression.ExpressionCode.NUMBER_OUT_OF_RANGE;
import static dev.plover.lc4.debug.expression.ExpressionCode.WRONG_TYPE;

import com.google.common.primitives.Ints;
import dev.plover.lc4.debug.expression.Lexeme.Kind;
import dev.plover.lc4.program.cinfo.CType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses a C expression by precedence climbing, in one pass. It leaves out what would change the
 * machine: calls, assignments, increments and the comma.
 */
final class TermParser {
  private static final Pattern INTEGER =
      Pattern.compile("(?:0x(\\p{XDigit}+)|0b([01]+)|(0[0-7]*)|([1-9][0-9]*))(?:ul{0,2}|l{0,2}u?)");
  private static final List<Integer> RADIX_OF_GROUP = List.of(16, 2, 8, 10);
  private static final Set<String> PREFIXES = Set.of("&", "*", "+", "-", "~", "!");

  private final LexemeStream in;
  private final NameScope scope;
  private final TypeNameParser types;
  private int depth;

  TermParser(LexemeStream in, NameScope scope) {
    this.in = in;
    this.scope = scope;
    this.types = new TypeNameParser(in, scope);
  }

  /** Returns the value of an integer constant. */
  static int valueOf(String number) {
    Matcher matcher = INTEGER.matcher(number.toLowerCase(Locale.ROOT));
    if (!matcher.matches()) {
      throw MALFORMED_EXPRESSION.exception("'" + number + "' is not a valid integer");
    }
    int group = 1;
    while (matcher.group(group) == null) {
      group++;
    }
    Integer value = Ints.tryParse(matcher.group(group), RADIX_OF_GROUP.get(group - 1));
    if (value == null || value > 0xFFFF) {
      throw NUMBER_OUT_OF_RANGE.exception(number + " does not fit in a 16-bit word");
    }
    return value;
  }

  void expectEnd() {
    if (in.peek().is("=")) {
      throw MALFORMED_EXPRESSION.exception("an expression cannot assign; compare with '=='");
    }
    in.expect(Kind.END, "an operator");
  }

  // expression = binary [ "?" expression ":" expression ]
  Term expression() {
    Term.checkDepth(++depth);
    int start = in.peek().start();
    Term result = binary(1);
    if (in.takeIf("?")) {
      Term ifTrue = expression();
      in.expect(":");
      result = TermOperators.conditional(result, ifTrue, expression(), in.textFrom(start));
    }
    depth--;
    return result;
  }

  boolean isAtAggregate() {
    return in.peek().kind() == Kind.STRING || in.peek().is("{");
  }

  /** Returns a term for each word of a string or a list, with a string's terminator. */
  // aggregate = string | "{" [ element { "," element } [ "," ] ] "}"
  // element = "{" ... "}" | expression
  List<Term> aggregate() {
    List<Term> words = new ArrayList<>();
    if (in.peek().kind() == Kind.STRING) {
      (in.take().text() + '\0').chars().forEach(c -> words.add(Term.constant(CType.CHAR, "", c)));
      return words;
    }
    Term.checkDepth(++depth);
    in.expect("{");
    while (!in.takeIf("}")) {
      words.addAll(in.peek().is("{") ? aggregate() : List.of(expression().scalar()));
      if (!in.takeIf(",") && !in.peek().is("}")) {
        throw in.expected("',' or '}'");
      }
    }
    depth--;
    return words;
  }

  // binary = unary { operator unary }
  private Term binary(int lowestPrecedence) {
    int start = in.peek().start();
    Term result = unary();
    while (precedence(in.peek()) >= lowestPrecedence) {
      Lexeme operator = in.take();
      Term.checkDepth(++depth);
      Term right = binary(precedence(operator) + 1);
      depth--;
      result = TermOperators.binary(operator.text(), result, right, in.textFrom(start));
    }
    return result;
  }

  private static int precedence(Lexeme operator) {
    return switch (operator.kind() == Kind.PUNCTUATOR ? operator.text() : "") {
      case "*", "/", "%" -> 10;
      case "+", "-" -> 9;
      case "<<", ">>" -> 8;
      case "<", "<=", ">", ">=" -> 7;
      case "==", "!=" -> 6;
      case "&" -> 5;
      case "^" -> 4;
      case "|" -> 3;
      case "&&" -> 2;
      case "||" -> 1;
      default -> 0;
    };
  }

  // unary = prefix unary | "(" type-name ")" unary | "sizeof" ( "(" type-name ")" | unary ) |
  // postfix
  private Term unary() {
    Lexeme first = in.peek();
    if (first.kind() == Kind.PUNCTUATOR && PREFIXES.contains(first.text())) {
      in.take();
      return TermOperators.unary(first.text(), operand(), in.textFrom(first.start()));
    } else if (isAtTypeName()) {
      return TermOperators.cast(typeInParentheses(), operand(), in.textFrom(first.start()));
    } else if (in.takeIf("sizeof")) {
      CType type = isAtTypeName() ? typeInParentheses() : operand().type();
      if (type.size() == 0 || type.size() > 0xFFFF) {
        throw WRONG_TYPE.exception(type + " has no size that fits in a word");
      }
      return Term.constant(CType.UNSIGNED, in.textFrom(first.start()), type.size());
    }
    return postfix();
  }

  private Term operand() {
    Term.checkDepth(++depth);
    Term operand = unary();
    depth--;
    return operand;
  }

  private boolean isAtTypeName() {
    return in.peek().is("(") && types.isStartedBy(in.peek(1));
  }

  private CType typeInParentheses() {
    in.expect("(");
    CType type = types.typeName();
    in.expect(")");
    return type;
  }

  // postfix = primary { "[" expression "]" | "." name | "->" name }
  private Term postfix() {
    int start = in.peek().start();
    Term result = primary();
    while (true) {
      if (in.takeIf("[")) {
        Term subscript = expression();
        in.expect("]");
        result = TermOperators.index(result, subscript, in.textFrom(start));
      } else if (in.peek().is(".") || in.peek().is("->")) {
        boolean arrow = in.take().is("->");
        if (arrow && result.type().isStructOrUnion()) {
          throw WRONG_TYPE.exception(
              result.describe() + ", which is no pointer; use . instead of ->");
        }
        Term structure = arrow ? TermOperators.dereference(result, "*" + result.text()) : result;
        String name = in.expect(Kind.NAME, "a member's name").text();
        result = TermOperators.member(structure, name, in.textFrom(start));
      } else if (in.peek().is("(")) {
        throw MALFORMED_EXPRESSION.exception(
            "an expression cannot call '" + result.text() + "'; the command 'call' can");
      } else {
        return result;
      }
    }
  }

  // primary = name | number | character | "(" expression ")"
  private Term primary() {
    Lexeme first = in.peek();
    if (in.takeIf("(")) {
      Term inner = expression();
      in.expect(")");
      return inner;
    }
    return switch (first.kind()) {
      case NAME -> scope.resolve(in.take().text());
      case CHARACTER -> {
        char value = in.take().text().charAt(0);
        yield Term.constant(CType.CHAR, in.textFrom(first.start()), value);
      }
      case NUMBER -> {
        int value = valueOf(in.take().text());
        boolean unsigned = value > Short.MAX_VALUE || first.text().matches(".*[uU].*");
        yield Term.constant(unsigned ? CType.UNSIGNED : CType.INT, first.text(), value);
      }
      case STRING ->
          throw WRONG_TYPE.exception(
              "a string has no place in memory here; use its characters, as in s[0] == 'a'");
      case PUNCTUATOR, END -> throw in.expected("a name, a number or '('");
    };
  }
}
