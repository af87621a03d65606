package dev.plover.lc4.c.parse;

import dev.plover.lc4.c.preprocess.Literals;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.types.Type;
import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayList;
import java.util.List;

/** Parses expressions. */
final class ExpressionParser {
  private static final Expr ONE = new Expr.Constant(Type.INT, 1);

  private final Context context;
  private final Tokens tokens;
  private final Reporter reporter;
  private final Nesting nesting;

  private String functionName = "";

  ExpressionParser(Context context) {
    this.context = context;
    this.tokens = context.tokens;
    this.reporter = context.reporter;
    this.nesting = context.nesting;
  }

  void beginFunction(String name) {
    functionName = name;
    context.scopes.forgetExcuses();
  }

  // expression = assignment ("," assignment)*
  Expr expression() {
    Expr last = assignment();
    if (!tokens.at(",")) {
      return last;
    }
    List<Expr> operands = new ArrayList<>(List.of(last));
    while (tokens.accept(",")) {
      last = context.conversions.value(assignment(), tokens.position());
      operands.add(last);
    }
    return new Expr.Comma(last.type(), operands);
  }

  // assignment = conditional (assignment-operator assignment)?
  Expr assignment() {
    Expr target = conditional();
    Token operator = tokens.peek();
    String text = operator.text();
    if (operator.kind() != Token.Kind.PUNCTUATOR || !text.endsWith("=")) {
      return target;
    }
    tokens.next();
    Expr value = nested(Rule.ASSIGNMENT);
    return operator.is("=")
        ? context.accesses.assignment(target, value, operator.position())
        : context.accesses.update(
            text.substring(0, text.length() - 1), target, value, false, operator.position());
  }

  /** Parses an integer constant expression; {@code what} names it for messages. */
  Expr.Constant constant(String what) {
    Position at = tokens.position();
    if (nested(Rule.CONDITIONAL) instanceof Expr.Constant constant && constant.type().isInteger()) {
      return constant;
    }
    throw reporter.abandon(at, what + " must be an integer constant");
  }

  // conditional = binary ("?" expression ":" conditional)?
  private Expr conditional() {
    Expr first = binary(1);
    Position at = tokens.position();
    if (!tokens.accept("?")) {
      return first;
    }
    Expr test = context.conversions.test(first, at);
    Expr then = nested(Rule.EXPRESSION);
    tokens.expect(":");
    return context.operators.conditional(test, then, nested(Rule.CONDITIONAL), at);
  }

  // binary = unary (binary-operator unary)*, by precedence climbing
  private Expr binary(int precedence) {
    int chain = nesting.beginChain();
    Expr left = unary();
    for (boolean first = true; tokens.peek().precedence() >= precedence; first = false) {
      Token operator = tokens.peek();
      boolean wasInteger = left.type().isInteger();
      left = precedence == 1 ? operation(left, operator) : nestedOperation(left, operator);
      // Later passes loop over a chain of arithmetic, but recurse into any other left operand.
      boolean arithmetic =
          left instanceof Expr.Constant
              || (left instanceof Expr.Binary && !(wasInteger && left.type().isPointer()));
      if (!first && !arithmetic) {
        nesting.addLink(operator.position());
      }
    }
    nesting.endChain(chain);
    return left;
  }

  private Expr operation(Expr left, Token operator) {
    if (operator.is("&&") || operator.is("||")) {
      return logical(left, operator);
    }
    tokens.next();
    return context.operators.binary(
        operator.text(), left, binary(operator.precedence() + 1), operator.position());
  }

  /** In {@code a + b * c}, the product is nested as surely as if it had parentheses. */
  private Expr nestedOperation(Expr left, Token operator) {
    nesting.enter(operator.position());
    try {
      return operation(left, operator);
    } finally {
      nesting.leave();
    }
  }

  private Expr logical(Expr first, Token operator) {
    List<Expr> operands = new ArrayList<>();
    operands.add(context.conversions.test(first, operator.position()));
    while (tokens.at(operator.text())) {
      Position at = tokens.next().position();
      operands.add(context.conversions.test(binary(operator.precedence() + 1), at));
    }
    return Operators.logical(operator.is("&&"), operands);
  }

  // unary = unary-operator unary | "sizeof" ... | "(" type-name ")" unary | postfix
  private Expr unary() {
    Token first = tokens.peek();
    Position at = first.position();
    if (atParenthesisedType()) {
      Type type = parenthesisedType();
      return context.conversions.cast(nested(Rule.UNARY), type, at);
    }
    return switch (first.text()) {
      case "+", "-", "~", "!" -> signOrNegation(first);
      case "*" -> context.accesses.dereference(operand(), at);
      case "&" -> context.accesses.addressOf(operand(), at);
      case "++", "--" ->
          context.accesses.update(first.text().substring(1), operand(), ONE, false, at);
      case "sizeof" -> sizeOf();
      default -> postfix();
    };
  }

  private Expr operand() {
    tokens.next();
    return nested(Rule.UNARY);
  }

  private Expr signOrNegation(Token operator) {
    // 32768 alone is too large to be signed, but nobody who writes -32768 means it as unsigned.
    boolean leastInt = operator.is("-") && tokens.peekSecond().is("32768");
    Expr result = context.operators.unary(operator, operand());
    return leastInt ? Conversions.retyped(result, Type.INT) : result;
  }

  private Expr sizeOf() {
    Position at = tokens.next().position();
    Type type;
    if (atParenthesisedType()) {
      type = parenthesisedType();
    } else {
      Expr operand = nested(Rule.UNARY);
      if (Accesses.isBitField(operand)) {
        throw reporter.abandon(at, "sizeof cannot be applied to a bit-field");
      }
      type = operand.type();
    }
    if (!type.isComplete()) {
      throw reporter.abandon(at, "the size of " + type + " is not known");
    }
    return new Expr.Constant(Type.UNSIGNED, (short) type.size());
  }

  private boolean atParenthesisedType() {
    return tokens.at("(") && context.specifiers().starts(tokens.peekSecond());
  }

  private Type parenthesisedType() {
    tokens.next();
    Type type = context.declarators().typeName();
    tokens.expect(")");
    if (tokens.at("{")) {
      throw reporter.abandon(
          tokens.position(), "compound literals are not supported; initialise a variable instead");
    }
    return type;
  }

  // postfix = primary ("[" expression "]" | "(" arguments ")" | ("." | "->") name | "++" | "--")*
  private Expr postfix() {
    int chain = nesting.beginChain();
    Position start = tokens.position();
    Expr result = primary();
    for (boolean first = true; ; first = false) {
      Token operator = tokens.peek();
      Position at = operator.position();
      if (tokens.accept("[")) {
        result = context.accesses.element(result, nested(Rule.EXPRESSION), at);
        tokens.expect("]");
      } else if (tokens.accept("(")) {
        result = call(result, start);
      } else if (tokens.accept(".") || tokens.accept("->")) {
        result = context.accesses.member(result, operator, tokens.identifier("a member's name"));
      } else if (tokens.accept("++") || tokens.accept("--")) {
        result = context.accesses.update(operator.text().substring(1), result, ONE, true, at);
      } else {
        nesting.endChain(chain);
        return result;
      }
      if (!first) {
        nesting.addLink(at);
      }
    }
  }

  private Expr call(Expr callee, Position at) {
    List<Expr> arguments = new ArrayList<>();
    List<Position> positions = new ArrayList<>();
    if (!tokens.at(")")) {
      do {
        positions.add(tokens.position());
        arguments.add(nested(Rule.ASSIGNMENT));
      } while (tokens.accept(","));
    }
    tokens.expect(")");
    return context.accesses.call(callee, arguments, positions, at);
  }

  // primary = name | number | character | string+ | "(" expression ")"
  private Expr primary() {
    Token token = tokens.peek();
    if (tokens.accept("(")) {
      Expr inner = nested(Rule.EXPRESSION);
      tokens.expect(")");
      return inner;
    }
    return switch (token.kind()) {
      case NUMBER -> number(tokens.next());
      case CHARACTER -> new Expr.Constant(Type.INT, Literals.character(tokens.next(), reporter));
      case STRING -> string();
      default -> name(tokens.identifier("an expression"));
    };
  }

  private Expr number(Token token) {
    Literals.Numeral numeral = Literals.number(token, reporter);
    long value = numeral.value();
    if (numeral.isLong()) {
      context.warnOfLong(token.position());
    }
    if (value >>> Short.SIZE != 0) {
      reporter.warning(
          token.position(),
          token.describe() + " does not fit in a 16-bit word, and becomes " + (value & 0xFFFF));
    }
    boolean unsigned = numeral.unsigned() || (short) value < 0;
    return new Expr.Constant(unsigned ? Type.UNSIGNED : Type.INT, (short) value);
  }

  private Expr string() {
    Position at = tokens.position();
    StringBuilder text = new StringBuilder();
    while (tokens.peek().kind() == Token.Kind.STRING) {
      text.append(Literals.string(tokens.next(), reporter));
      if (text.length() >= DeclaratorParser.MAX_OBJECT_WORDS) {
        throw reporter.fatal(
            at, "the string is too big for memory, which has " + MemoryMap.SIZE + " words in all");
      }
    }
    return variable(context.scopes.string(text.toString(), at), at);
  }

  private Expr name(Token name) {
    Symbol symbol = context.scopes.find(name.text());
    if (symbol == null && name.is("__func__")) {
      symbol = context.scopes.string(functionName, name.position());
    } else if (symbol == null && tokens.at("(")) {
      symbol = context.scopes.declareImplicitly(name);
    } else if (symbol == null) {
      if (context.scopes.excuse(name.text())) {
        reporter.error(
            name.position(),
            name.describe()
                + " is not declared"
                + StandardNames.advice(name.text(), context.scopes));
      }
      throw new ParseException();
    }
    if (symbol.typeUnknown) {
      throw new ParseException();
    }
    return switch (symbol.kind) {
      case TYPEDEF ->
          throw reporter.abandon(
              name.position(), "expected an expression, but " + name.describe() + " is a type");
      case ENUMERATOR -> new Expr.Constant(Type.INT, symbol.value);
      default -> variable(symbol, name.position());
    };
  }

  private static Expr variable(Symbol symbol, Position at) {
    if (symbol.firstUse == null) {
      symbol.firstUse = at;
    }
    return new Expr.Variable(symbol.type, symbol);
  }

  private enum Rule {
    EXPRESSION,
    ASSIGNMENT,
    CONDITIONAL,
    UNARY
  }

  /** Every recursion of the grammar passes through here. */
  private Expr nested(Rule rule) {
    nesting.enter(tokens.position());
    try {
      return switch (rule) {
        case EXPRESSION -> expression();
        case ASSIGNMENT -> assignment();
        case CONDITIONAL -> conditional();
        case UNARY -> unary();
      };
    } finally {
      nesting.leave();
    }
  }
}
