package dev.plover.lc4.c.parse;

import dev.plover.api.support.CommonCode;
import dev.plover.lc4.c.preprocess.Literals;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.semantics.Conversions;
import dev.plover.lc4.c.semantics.Scopes;
import dev.plover.lc4.c.semantics.TypeChecker;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Initializer;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.types.Type;
import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayList;
import java.util.List;

/** Parses expressions: binary operators by precedence climbing, the rest by recursive descent. */
final class ExpressionParser {
  private static final Expr ONE = new Expr.Constant(Type.INT, 1);

  private final TokenStream tokens;
  private final Scopes scopes;
  private final TypeChecker checker;
  private final Conversions conversions;
  private final TreeLimits limits;
  private final TreeLimits.Depth nesting;
  private final Reporter reporter;
  private final TypeParser types;

  ExpressionParser(
      TokenStream tokens,
      Scopes scopes,
      TypeChecker checker,
      TreeLimits limits,
      Reporter reporter,
      boolean lccMode) {
    this.tokens = tokens;
    this.scopes = scopes;
    this.checker = checker;
    this.conversions = checker.conversions();
    this.limits = limits;
    this.nesting = limits.nesting;
    this.reporter = reporter;
    this.types = new TypeParser(tokens, scopes, limits, this, reporter, lccMode);
  }

  /** Returns the parser of types. Types hold expressions and expressions hold types. */
  TypeParser types() {
    return types;
  }

  /** Parses the initializer of a variable. */
  List<Initializer> initializer(Symbol variable) {
    return new InitializerParser(tokens, this, checker, limits, reporter, variable).initializer();
  }

  // expression = assignment ("," assignment)*
  Expr expression() {
    Expr last = assignment();
    if (!tokens.at(",")) {
      return last;
    }
    List<Expr> operands = new ArrayList<>(List.of(last));
    while (tokens.accept(",")) {
      last = conversions.rvalue(assignment(), tokens.position());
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
        ? checker.assignment(target, value, operator.position())
        : checker.compoundAssignment(
            text.substring(0, text.length() - 1), target, value, false, operator.position());
  }

  // constant = conditional
  /** Parses an integer constant expression; {@code what} names it for messages. */
  Expr.Constant constant(String what) {
    Position at = tokens.position();
    if (nested(Rule.CONDITIONAL) instanceof Expr.Constant constant && constant.type().isInteger()) {
      return constant;
    }
    throw reporter.abandon(CError.NOT_CONSTANT, at, what + " must be an integer constant");
  }

  // conditional = binary ("?" expression ":" conditional)?
  private Expr conditional() {
    Expr first = binary(1);
    Position at = tokens.position();
    if (!tokens.accept("?")) {
      return first;
    }
    Expr test = conversions.condition(first, at);
    Expr then = nested(Rule.EXPRESSION);
    tokens.expect(":");
    return checker.conditional(test, then, nested(Rule.CONDITIONAL), at);
  }

  // binary = unary (binary-operator unary)*
  /** Parses the operators that bind at least as tightly as {@code precedence}. */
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
        nesting.extendChain(operator.position());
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
    return checker.binary(
        operator.text(), left, binary(operator.precedence() + 1), operator.position());
  }

  /** Counts the product in {@code a + b * c} as one level deeper, as it is in the tree. */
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
    operands.add(conversions.condition(first, operator.position()));
    while (tokens.at(operator.text())) {
      Position at = tokens.next().position();
      operands.add(conversions.condition(binary(operator.precedence() + 1), at));
    }
    return TypeChecker.logical(operator.is("&&"), operands);
  }

  // unary = "(" type-name ")" unary | unary-operator unary | sizeof | postfix
  private Expr unary() {
    Token first = tokens.peek();
    Position at = first.position();
    if (atParenthesizedType()) {
      Type type = parenthesizedType();
      return conversions.cast(nested(Rule.UNARY), type, at);
    }
    return switch (first.text()) {
      case "+", "-", "~", "!" -> signOrNegation(first);
      case "*" -> checker.dereference(operand(), at);
      case "&" -> checker.addressOf(operand(), at);
      case "++", "--" ->
          checker.compoundAssignment(first.text().substring(1), operand(), ONE, false, at);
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
    Expr result = checker.unary(operator, operand());
    return leastInt ? Conversions.retyped(result, Type.INT) : result;
  }

  // sizeof = "sizeof" ("(" type-name ")" | unary)
  private Expr sizeOf() {
    Position at = tokens.next().position();
    Type type;
    if (atParenthesizedType()) {
      type = parenthesizedType();
    } else {
      Expr operand = nested(Rule.UNARY);
      if (TypeChecker.isBitField(operand)) {
        throw reporter.abandon(
            CError.INVALID_OPERAND, at, "sizeof cannot be applied to a bit-field");
      }
      type = operand.type();
    }
    if (!type.isComplete()) {
      throw reporter.abandon(CError.INCOMPLETE_TYPE, at, "the size of " + type + " is not known");
    }
    return new Expr.Constant(Type.UNSIGNED, (short) type.size());
  }

  private boolean atParenthesizedType() {
    return tokens.at("(") && types.startsType(tokens.peekSecond());
  }

  private Type parenthesizedType() {
    tokens.next();
    Type type = types.typeName();
    tokens.expect(")");
    if (tokens.at("{")) {
      throw reporter.abandon(
          CError.UNEXPECTED_TOKEN,
          tokens.position(),
          "compound literals are not supported; initialise a variable instead");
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
        result = checker.subscript(result, nested(Rule.EXPRESSION), at);
        tokens.expect("]");
      } else if (tokens.accept("(")) {
        result = call(result, start);
      } else if (tokens.accept(".") || tokens.accept("->")) {
        result = checker.member(result, operator, tokens.identifier("a member's name"));
      } else if (tokens.accept("++") || tokens.accept("--")) {
        result = checker.compoundAssignment(operator.text().substring(1), result, ONE, true, at);
      } else {
        nesting.endChain(chain);
        return result;
      }
      if (!first) {
        nesting.extendChain(at);
      }
    }
  }

  // arguments = (assignment ("," assignment)*)?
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
    return checker.call(callee, arguments, positions, at);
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
    Literals.IntegerConstant constant = Literals.number(token, reporter);
    long value = constant.value();
    if (constant.isLong()) {
      TypeParser.warnOfLong(token.position(), reporter);
    }
    if (value >>> Short.SIZE != 0) {
      reporter.warning(
          CWarning.OVERFLOW,
          token.position(),
          token.describe() + " does not fit in a 16-bit word, and becomes " + (value & 0xFFFF));
    }
    boolean unsigned = constant.unsigned() || (short) value < 0;
    return new Expr.Constant(unsigned ? Type.UNSIGNED : Type.INT, (short) value);
  }

  private Expr string() {
    Position at = tokens.position();
    StringBuilder text = new StringBuilder();
    while (tokens.peek().kind() == Token.Kind.STRING) {
      text.append(Literals.string(tokens.next(), reporter));
      if (text.length() >= TreeLimits.MAX_OBJECT_WORDS) {
        throw reporter.fatal(
            CommonCode.TOO_LARGE,
            at,
            "the string is too big for memory, which has " + MemoryMap.SIZE + " words in all");
      }
    }
    return variable(scopes.string(text.toString(), at), at);
  }

  private Expr name(Token name) {
    Symbol symbol = scopes.find(name.text());
    if (symbol == null && name.is("__func__")) {
      symbol = scopes.string(scopes.functionName(), name.position());
    } else if (symbol == null && tokens.at("(")) {
      symbol = scopes.declareImplicitly(name);
    } else if (symbol == null) {
      if (scopes.markReported(name.text())) {
        reporter.error(
            CError.UNDECLARED_NAME,
            name.position(),
            name.describe() + " is not declared" + scopes.adviceOn(name.text()));
      }
      throw new ParseException();
    }
    if (symbol.typeUnknown) {
      throw new ParseException();
    }
    return switch (symbol.kind) {
      case TYPEDEF ->
          throw reporter.abandon(
              CError.UNEXPECTED_TOKEN,
              name.position(),
              "expected an expression, but " + name.describe() + " is a type");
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

  /** Parses a rule one level deeper. Every recursion of the grammar passes through here. */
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
