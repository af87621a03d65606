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
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.Syntax.Form;
import dev.plover.lc4.c.tree.SyntaxIndex;
import dev.plover.lc4.c.types.Type;
import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses expressions: binary operators by precedence climbing, the rest by recursive descent. Each
 * method returns what was written, which holds the typed tree that the checker made of it.
 */
final class ExpressionParser {
  private static final Expr ONE = new Expr.Constant(Type.INT, 1);

  private final TokenStream tokens;
  private final Scopes scopes;
  private final TypeChecker checker;
  private final Conversions conversions;
  private final TreeLimits limits;
  private final TreeLimits.Depth nesting;
  private final Reporter reporter;
  private final boolean lccMode;
  private final TypeParser types;
  private final SyntaxIndex index = new SyntaxIndex();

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
    this.lccMode = lccMode;
    this.types = new TypeParser(tokens, scopes, limits, this, reporter, lccMode);
  }

  /** Returns the parser of types. Types hold expressions and expressions hold types. */
  TypeParser types() {
    return types;
  }

  SyntaxIndex index() {
    return index;
  }

  /** Parses the initializer of a variable. */
  List<Initializer> initializer(Symbol variable) {
    return new InitializerParser(tokens, this, checker, limits, reporter, variable).initializer();
  }

  // expression = assignment ("," assignment)*
  Syntax expression() {
    Syntax first = assignment();
    Token comma = tokens.peek();
    if (!comma.is(",")) {
      return first;
    }
    List<Syntax> operands = new ArrayList<>(List.of(first));
    List<Expr> values = new ArrayList<>(List.of(first.value()));
    while (tokens.accept(",")) {
      values.add(conversions.rvalue(collect(assignment(), operands), tokens.position()));
    }
    return index.node(
        Form.COMMA, comma, new Expr.Comma(values.get(values.size() - 1).type(), values), operands);
  }

  // assignment = conditional (assignment-operator assignment)?
  Syntax assignment() {
    Syntax target = conditional();
    Token operator = tokens.peek();
    String text = operator.text();
    if (operator.kind() != Token.Kind.PUNCTUATOR || !text.endsWith("=")) {
      return target;
    }
    tokens.next();
    Syntax source = nested(Rule.ASSIGNMENT);
    Position at = operator.position();
    Expr value =
        operator.is("=")
            ? checker.assignment(target.value(), source.value(), at)
            : checker.compoundAssignment(
                text.substring(0, text.length() - 1), target.value(), source.value(), false, at);
    return node(Form.ASSIGNMENT, operator, value, target, source);
  }

  // constant = conditional
  /** Parses an integer constant expression; {@code what} names it for messages. */
  Expr.Constant constant(String what) {
    Position at = tokens.position();
    if (nested(Rule.CONDITIONAL).value() instanceof Expr.Constant constant
        && constant.type().isInteger()) {
      return constant;
    }
    throw reporter.abandon(CError.NOT_CONSTANT, at, what + " must be an integer constant");
  }

  // conditional = binary ("?" expression ":" conditional)?
  private Syntax conditional() {
    Syntax first = binary(1);
    Token operator = tokens.peek();
    if (!tokens.accept("?")) {
      return first;
    }
    Expr test = conversions.condition(first.value(), operator.position());
    Syntax then = nested(Rule.EXPRESSION);
    tokens.expect(":");
    Syntax otherwise = nested(Rule.CONDITIONAL);
    Expr value = checker.conditional(test, then.value(), otherwise.value(), operator.position());
    return node(Form.CONDITIONAL, operator, value, first, then, otherwise);
  }

  // binary = unary (binary-operator unary)*
  /** Parses the operators that bind at least as tightly as {@code precedence}. */
  private Syntax binary(int precedence) {
    int chain = nesting.beginChain();
    Syntax left = unary();
    for (boolean first = true; tokens.peek().precedence() >= precedence; first = false) {
      Token operator = tokens.peek();
      boolean wasInteger = left.type().isInteger();
      left = precedence == 1 ? operation(left, operator) : nestedOperation(left, operator);
      // Later passes loop over a chain of arithmetic, but recurse into any other left operand.
      boolean arithmetic =
          left.value() instanceof Expr.Constant
              || (left.value() instanceof Expr.Binary && !(wasInteger && left.type().isPointer()));
      if (!first && !arithmetic) {
        nesting.extendChain(operator.position());
      }
    }
    nesting.endChain(chain);
    return left;
  }

  private Syntax operation(Syntax left, Token operator) {
    if (operator.is("&&") || operator.is("||")) {
      return logical(left, operator);
    }
    tokens.next();
    Syntax right = binary(operator.precedence() + 1);
    Expr value = checker.binary(operator.text(), left.value(), right.value(), operator.position());
    return node(Form.BINARY, operator, value, left, right);
  }

  /** Counts the product in {@code a + b * c} as one level deeper, as it is in the tree. */
  private Syntax nestedOperation(Syntax left, Token operator) {
    nesting.enter(operator.position());
    try {
      return operation(left, operator);
    } finally {
      nesting.leave();
    }
  }

  private Syntax logical(Syntax first, Token operator) {
    List<Syntax> operands = new ArrayList<>();
    List<Expr> tests = new ArrayList<>();
    tests.add(conversions.condition(collect(first, operands), operator.position()));
    while (tokens.at(operator.text())) {
      Position at = tokens.next().position();
      tests.add(conversions.condition(collect(binary(operator.precedence() + 1), operands), at));
    }
    return index.node(
        Form.LOGICAL, operator, TypeChecker.logical(operator.is("&&"), tests), operands);
  }

  // unary = cast | unary-operator unary | sizeof | postfix
  private Syntax unary() {
    Token first = tokens.peek();
    if (atParenthesizedType()) {
      return cast();
    }
    return switch (first.text()) {
      case "+", "-", "~", "!", "*", "&", "++", "--" -> {
        tokens.next();
        yield prefixed(first, nested(Rule.UNARY));
      }
      case "sizeof" -> sizeOf();
      default -> postfix(null);
    };
  }

  private Syntax prefixed(Token operator, Syntax operand) {
    Position at = operator.position();
    Expr value = operand.value();
    return switch (operator.text()) {
      case "*" -> node(Form.DEREFERENCE, operator, checker.dereference(value, at), operand);
      case "&" -> node(Form.ADDRESS, operator, checker.addressOf(value, at), operand);
      case "++", "--" -> increment(operator, operand, /* postfix= */ false);
      default -> {
        // 32768 alone is too large to be signed, but nobody who writes -32768 means it as unsigned.
        boolean leastInt =
            operator.is("-") && operand.is(Form.CONSTANT, "32768") && !operand.parenthesized();
        Expr result = checker.unary(operator, value);
        yield node(
            Form.UNARY,
            operator,
            leastInt ? Conversions.retyped(result, Type.INT) : result,
            operand);
      }
    };
  }

  private Syntax increment(Token operator, Syntax target, boolean postfix) {
    Expr value =
        checker.compoundAssignment(
            operator.text().substring(1), target.value(), ONE, postfix, operator.position());
    return node(Form.INCREMENT, operator, value, target);
  }

  // cast = "(" type-name ")" unary
  private Syntax cast() {
    Token opening = tokens.peek();
    Type type = parenthesizedType();
    if (tokens.at("{")) {
      return postfix(type);
    }
    Syntax operand = nested(Rule.UNARY);
    return node(
        Form.CAST, opening, conversions.cast(operand.value(), type, opening.position()), operand);
  }

  // sizeof = "sizeof" ("(" type-name ")" | unary)
  private Syntax sizeOf() {
    Token keyword = tokens.next();
    Type written = atParenthesizedType() ? parenthesizedType() : null;
    if (written != null && !tokens.at("{")) {
      return node(Form.SIZEOF, keyword, sizeOf(written, keyword));
    }
    Syntax operand = written == null ? nested(Rule.UNARY) : postfix(written);
    if (TypeChecker.isBitField(operand.value())) {
      throw reporter.abandon(
          CError.INVALID_OPERAND, keyword.position(), "sizeof cannot be applied to a bit-field");
    }
    return node(Form.SIZEOF, keyword, sizeOf(operand.type(), keyword), operand);
  }

  private Expr sizeOf(Type type, Token keyword) {
    if (!type.isComplete()) {
      throw reporter.abandon(
          CError.INCOMPLETE_TYPE, keyword.position(), "the size of " + type + " is not known");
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
    return type;
  }

  // postfix = (primary | compound-literal)
  //           ("[" expression "]" | "(" arguments ")" | ("." | "->") name | "++" | "--")*
  /** Starts with a compound literal if its type is given, which the caller has then read. */
  private Syntax postfix(@Nullable Type literalType) {
    int chain = nesting.beginChain();
    Token start = tokens.peek();
    Syntax result = literalType == null ? primary() : compoundLiteral(literalType);
    for (boolean first = true; ; first = false) {
      Token operator = tokens.peek();
      if (tokens.accept("[")) {
        result = subscript(result, operator);
      } else if (tokens.accept("(")) {
        result = call(result, start);
      } else if (tokens.accept(".") || tokens.accept("->")) {
        Expr member =
            checker.member(result.value(), operator, tokens.identifier("a member's name"));
        result = node(Form.MEMBER, operator, member, result);
      } else if (tokens.accept("++") || tokens.accept("--")) {
        result = increment(operator, result, /* postfix= */ true);
      } else {
        nesting.endChain(chain);
        return result;
      }
      if (!first) {
        nesting.extendChain(operator.position());
      }
    }
  }

  private Syntax subscript(Syntax array, Token bracket) {
    Syntax position = nested(Rule.EXPRESSION);
    Expr element = checker.subscript(array.value(), position.value(), bracket.position());
    tokens.expect("]");
    return node(Form.SUBSCRIPT, bracket, element, array, position);
  }

  // arguments = (assignment ("," assignment)*)?
  private Syntax call(Syntax callee, Token start) {
    List<Syntax> operands = new ArrayList<>(List.of(callee));
    List<Expr> arguments = new ArrayList<>();
    List<Position> positions = new ArrayList<>();
    if (!tokens.at(")")) {
      do {
        positions.add(tokens.position());
        arguments.add(collect(nested(Rule.ASSIGNMENT), operands));
      } while (tokens.accept(","));
    }
    tokens.expect(")");
    Expr value = checker.call(callee.value(), arguments, positions, start.position());
    return index.node(Form.CALL, start, value, operands);
  }

  // compound-literal = "(" type-name ")" braced
  private Syntax compoundLiteral(Type type) {
    Token brace = tokens.peek();
    if (!type.isComplete() && !type.isArray()) {
      throw reporter.abandon(
          CError.INCOMPLETE_TYPE,
          brace.position(),
          "a compound literal cannot have type " + type + ", whose size is not known");
    }
    Symbol object = scopes.unnamedObject(type, brace.position());
    List<Initializer> initializers = initializer(object);
    object.defined = true;
    if (object.hasStaticStorage()) {
      object.initializers = initializers;
      return node(Form.COMPOUND_LITERAL, brace, new Expr.Variable(object.type, object));
    }
    List<Syntax> operands = new ArrayList<>();
    for (Initializer initializer : initializers) {
      Syntax written = index.syntaxOf(initializer.value());
      if (written != null) {
        operands.add(written);
      }
    }
    Expr value = new Expr.CompoundLiteral(object.type, object, initializers);
    return index.node(Form.COMPOUND_LITERAL, brace, value, operands);
  }

  // primary = name | number | character | string+ | "(" expression ")"
  private Syntax primary() {
    Token token = tokens.peek();
    if (tokens.accept("(")) {
      if (tokens.at("{")) {
        tokens.skipBraces();
        throw unsupported("statements inside an expression are", token);
      }
      Syntax inner = nested(Rule.EXPRESSION);
      tokens.expect(")");
      return inner.inParentheses();
    }
    return switch (token.kind()) {
      case NUMBER -> node(Form.CONSTANT, token, number(tokens.next()));
      case CHARACTER -> node(Form.CONSTANT, token, character(tokens.next()));
      case STRING -> node(Form.STRING, token, string());
      default -> name(tokens.identifier("an expression"));
    };
  }

  private Expr number(Token token) {
    Literals.IntegerConstant constant = Literals.number(token, reporter);
    long value = constant.value();
    if (constant.isLong()) {
      TypeParser.warnOfLong("long", token.position(), reporter);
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

  private Expr character(Token token) {
    if (lccMode && token.is("''")) {
      reporter.warning(
          CWarning.EMPTY_CHARACTER,
          token.position(),
          "'' holds no character, and is 0 as under lcc; write '\\0', or ' ' for a space");
      return new Expr.Constant(Type.INT, 0);
    }
    return new Expr.Constant(Type.INT, Literals.character(token, reporter));
  }

  private Expr string() {
    Position at = tokens.position();
    StringBuilder text = new StringBuilder();
    boolean wide = false;
    while (tokens.peek().kind() == Token.Kind.STRING) {
      wide |= tokens.peek().text().startsWith("L");
      text.append(Literals.string(tokens.next(), reporter));
      if (text.length() >= TreeLimits.MAX_OBJECT_WORDS) {
        throw reporter.fatal(
            CommonCode.TOO_LARGE,
            at,
            "the string is too big for memory, which has " + MemoryMap.SIZE + " words in all");
      }
    }
    Symbol string = mention(scopes.string(text.toString(), at), at);
    return new Expr.Variable(wide ? Type.INT.array(string.type.length()) : string.type, string);
  }

  private Syntax name(Token name) {
    Symbol symbol = scopes.find(name.text());
    if (symbol == null && name.is("__func__")) {
      symbol = scopes.string(scopes.functionName(), name.position());
    } else if (symbol == null && name.is("_Generic")) {
      throw unsupported("'_Generic' is", name);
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
      case ENUMERATOR -> node(Form.CONSTANT, name, new Expr.Constant(Type.INT, symbol.value));
      default ->
          node(Form.NAME, name, new Expr.Variable(symbol.type, mention(symbol, name.position())));
    };
  }

  private ParseException unsupported(String subject, Token at) {
    return reporter.abandon(CError.UNEXPECTED_TOKEN, at.position(), subject + " not supported");
  }

  private static Symbol mention(Symbol symbol, Position at) {
    if (symbol.mentions++ == 0) {
      symbol.firstUse = at;
    }
    return symbol;
  }

  private Syntax node(Form form, Token token, Expr value, Syntax... operands) {
    return index.node(form, token, value, List.of(operands));
  }

  /** Adds to a list of operands that has no limit of its own, and returns the operand's value. */
  private Expr collect(Syntax operand, List<Syntax> operands) {
    if (index.isComplete()) {
      operands.add(operand);
    }
    return operand.value();
  }

  private enum Rule {
    EXPRESSION,
    ASSIGNMENT,
    CONDITIONAL,
    UNARY
  }

  /** Parses a rule one level deeper. Every recursion of the grammar passes through here. */
  private Syntax nested(Rule rule) {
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
