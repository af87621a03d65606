package dev.plover.lc4.c.parse;

import static java.util.Objects.requireNonNull;

import dev.plover.api.support.Spelling;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.semantics.Conversions;
import dev.plover.lc4.c.semantics.Scopes;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Stmt;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.Syntax;
import dev.plover.lc4.c.tree.SyntaxIndex;
import dev.plover.lc4.c.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Parses the bodies of functions. */
final class StatementParser {
  /** The labels of the switch being parsed. */
  private static final class Cases {
    final NavigableMap<Integer, Stmt.Label> labels = new TreeMap<>();
    Stmt.@Nullable Label defaultLabel;
  }

  /** Where {@code break} and {@code continue} lead, and the enclosing switch. */
  private record Targets(
      Stmt.@Nullable Label breakLabel, Stmt.@Nullable Label continueLabel, @Nullable Cases cases) {}

  private final TokenStream tokens;
  private final Scopes scopes;
  private final TreeLimits limits;
  private final DeclarationParser declarations;
  private final TypeParser types;
  private final ExpressionParser expressions;
  private final Conversions conversions;
  private final SyntaxIndex index;
  private final Reporter reporter;

  private final Map<String, Stmt.Label> labels = new HashMap<>();
  private final Set<String> placedLabels = new HashSet<>();
  private final List<Token> gotoNames = new ArrayList<>();
  private Targets targets = new Targets(null, null, null);

  /** Kept apart, as a conflicting declaration in the body changes the function's own type. */
  private Type resultType = Type.VOID;

  /** The tokens in the bodies before this one, and the number of this one's first token. */
  private int earlierTokens;

  private int firstToken;

  StatementParser(
      TokenStream tokens,
      Scopes scopes,
      TreeLimits limits,
      DeclarationParser declarations,
      ExpressionParser expressions,
      Conversions conversions,
      Reporter reporter) {
    this.tokens = tokens;
    this.scopes = scopes;
    this.limits = limits;
    this.declarations = declarations;
    this.types = expressions.types();
    this.expressions = expressions;
    this.conversions = conversions;
    this.index = expressions.index();
    this.reporter = reporter;
  }

  // function-body = block-items "}"
  /** Parses in the scope of the parameters, and leaves the closing brace to the caller. */
  Stmt functionBody(Symbol function) {
    scopes.beginFunction(function);
    resultType = function.type.target();
    labels.clear();
    placedLabels.clear();
    gotoNames.clear();
    firstToken = tokens.consumed();
    Stmt body = blockItems();
    limits.checkCodeLength(codeTokens(), tokens.position());
    earlierTokens = codeTokens();
    for (Token name : gotoNames) {
      if (!placedLabels.contains(name.text())) {
        String advice =
            reporter.hasRoom() ? Spelling.didYouMean(name.text(), new TreeSet<>(placedLabels)) : "";
        reporter.error(
            CError.UNDEFINED_LABEL,
            name.position(),
            "this function has no label " + name.describe() + advice);
      }
    }
    return body;
  }

  private int codeTokens() {
    return earlierTokens + tokens.consumed() - firstToken;
  }

  // block-items = "{" (labels (declaration | unlabeled-statement)?)*
  private Stmt blockItems() {
    Position opening = tokens.position();
    tokens.expect("{");
    int braces = tokens.openBraces();
    List<Stmt> statements = new ArrayList<>();
    while (!tokens.at("}")) {
      if (tokens.peek().isEnd()) {
        throw reporter.fatal(CError.UNCLOSED_BRACE, opening, "this '{' is never closed");
      }
      try {
        labels(statements);
        if (!tokens.at("}")) {
          statements.add(
              types.atDeclaration() || types.assertions().isNext()
                  ? declarations.declaration(/* inFor= */ false)
                  : unlabeledStatement());
        }
      } catch (ParseException e) {
        tokens.synchronize(braces);
      }
    }
    return new Stmt.Compound(statements, scopes.variables());
  }

  // statement = labels unlabeled-statement
  /** Parses the body of another statement, with the given targets for its jumps. */
  private Stmt statement(Targets inner) {
    Targets outer = targets;
    targets = inner;
    boolean braced = tokens.at("{");
    if (!braced) {
      limits.blocks.enter(tokens.position());
    }
    try {
      List<Stmt> statements = new ArrayList<>();
      labels(statements);
      statements.add(unlabeledStatement());
      return statements.size() == 1 ? statements.get(0) : new Stmt.Compound(statements);
    } finally {
      targets = outer;
      if (!braced) {
        limits.blocks.leave();
      }
    }
  }

  /** Parses the statement that a keyword governs, and records how the two are laid out. */
  private Stmt guarded(Token keyword, Targets inner) {
    Token first = tokens.peek();
    Stmt body = statement(inner);
    index.add(new SyntaxIndex.Guard(keyword, first, tokens.previous(), tokens.peek()));
    return body;
  }

  // labels = ((case-label | name) ":")*
  private void labels(List<Stmt> statements) {
    while (true) {
      if (tokens.at("case") || tokens.at("default")) {
        statements.add(caseLabel());
      } else if (TokenStream.isIdentifier(tokens.peek()) && tokens.peekSecond().is(":")) {
        Token name = tokens.next();
        if (!placedLabels.add(name.text())) {
          reporter.error(
              CError.DUPLICATE_LABEL,
              name.position(),
              "the label " + name.describe() + " appears twice");
        }
        index.place(label(name), name);
        statements.add(label(name));
      } else {
        return;
      }
      tokens.expect(":");
    }
  }

  private Stmt.Label label(Token name) {
    labels.putIfAbsent(name.text(), new Stmt.Label());
    return requireNonNull(labels.get(name.text()));
  }

  // case-label = "case" constant | "default"
  private Stmt caseLabel() {
    Token keyword = tokens.next();
    Cases cases = targets.cases();
    if (cases == null) {
      throw reporter.abandon(
          CError.CASE_OUTSIDE_SWITCH,
          keyword.position(),
          keyword.describe() + " is not inside a switch");
    }
    Stmt.Label label = new Stmt.Label();
    index.place(label, keyword);
    if (keyword.is("case")) {
      int value = expressions.constant("a case").value();
      if (cases.labels.put(value, label) != null) {
        reporter.error(
            CError.DUPLICATE_CASE,
            keyword.position(),
            "case " + value + " appears twice in this switch");
      }
    } else if (cases.defaultLabel == null) {
      cases.defaultLabel = label;
    } else {
      reporter.error(
          CError.DUPLICATE_CASE, keyword.position(), "'default' appears twice in this switch");
    }
    return label;
  }

  // unlabeled-statement = block | if | while | do | for | switch | return | jump | goto
  //                     | expression-statement
  private Stmt unlabeledStatement() {
    Token first = tokens.peek();
    limits.checkCodeLength(codeTokens(), first.position());
    return switch (first.text()) {
      case "{" -> block();
      case "if" -> ifStatement();
      case "while" -> whileStatement();
      case "do" -> doStatement();
      case "for" -> forStatement();
      case "switch" -> switchStatement();
      case "return" -> returnStatement();
      case "break" -> jump(targets.breakLabel(), "'break' is not inside a loop or switch");
      case "continue" -> jump(targets.continueLabel(), "'continue' is not inside a loop");
      case "goto" -> gotoStatement();
      case "else" ->
          throw reporter.abandon(
              CError.ELSE_WITHOUT_IF,
              first.position(),
              "'else' has no 'if'; look for a stray ';' or missing braces before it");
      default -> expressionStatement();
    };
  }

  // block = block-items "}"
  private Stmt block() {
    limits.blocks.enter(tokens.position());
    scopes.open();
    Stmt block = blockItems();
    scopes.close();
    limits.blocks.leave();
    tokens.next();
    return block;
  }

  // expression-statement = expression? ";"
  private Stmt expressionStatement() {
    Stmt statement = optionalExpression(";");
    tokens.expectSemicolon();
    return statement;
  }

  private Stmt optionalExpression(String end) {
    if (tokens.at(end)) {
      return Stmt.EMPTY;
    }
    Position at = tokens.position();
    Syntax written = expressions.expression();
    if (written.type().isStruct() && !written.type().isComplete()) {
      reporter.warning(
          CWarning.PEDANTIC, at, written.type() + " is not defined, so this has no value");
    }
    return new Stmt.Expression(at, index.root(written.value(), written));
  }

  private Expr condition() {
    Position at = tokens.position();
    Syntax written = expressions.expression();
    return index.root(conversions.condition(written.value(), at), written);
  }

  private Expr parenthesizedCondition() {
    tokens.expect("(");
    Expr test = condition();
    tokens.expect(")");
    return test;
  }

  // if = "if" "(" expression ")" statement ("else" statement)?
  private Stmt ifStatement() {
    List<Stmt.Arm> arms = new ArrayList<>();
    while (true) {
      Token keyword = tokens.next();
      arms.add(
          new Stmt.Arm(keyword.position(), parenthesizedCondition(), guarded(keyword, targets)));
      if (!tokens.at("else")) {
        return new Stmt.If(arms, Stmt.EMPTY);
      }
      Token otherwise = tokens.next();
      if (!tokens.at("if")) {
        return new Stmt.If(arms, guarded(otherwise, targets));
      }
    }
  }

  // while = "while" "(" expression ")" statement
  private Stmt whileStatement() {
    return loop(tokens.next(), parenthesizedCondition(), Stmt.EMPTY);
  }

  // for = "for" "(" (declaration | expression? ";") expression? ";" expression? ")" statement
  private Stmt forStatement() {
    Token keyword = tokens.next();
    Position at = keyword.position();
    tokens.expect("(");
    scopes.open();
    try {
      Stmt start =
          types.atDeclaration()
              ? declarations.declaration(/* inFor= */ true)
              : expressionStatement();
      Expr test = tokens.at(";") ? new Expr.Constant(Type.INT, 1) : condition();
      tokens.expect(";");
      Stmt step = optionalExpression(")");
      tokens.expect(")");
      return new Stmt.Compound(List.of(start, loop(keyword, test, step)), scopes.variables());
    } catch (ParseException e) {
      // The header's own semicolons would stop recovery too early.
      while (tokens.position().line() == at.line()
          && !tokens.at("{")
          && !tokens.at("}")
          && !tokens.peek().isEnd()
          && !(tokens.at(";") && tokens.peekSecond().position().line() != at.line())) {
        tokens.next();
      }
      throw e;
    } finally {
      scopes.close();
    }
  }

  private Stmt loop(Token keyword, Expr test, Stmt step) {
    Stmt.Label continueLabel = new Stmt.Label();
    Stmt.Label breakLabel = new Stmt.Label();
    return new Stmt.Loop(
        keyword.position(),
        true,
        test,
        guarded(keyword, new Targets(breakLabel, continueLabel, targets.cases())),
        step,
        continueLabel,
        breakLabel);
  }

  // do = "do" statement "while" "(" expression ")" ";"
  private Stmt doStatement() {
    tokens.next();
    Stmt.Label continueLabel = new Stmt.Label();
    Stmt.Label breakLabel = new Stmt.Label();
    Stmt body = statement(new Targets(breakLabel, continueLabel, targets.cases()));
    Position at = tokens.position();
    tokens.expect("while");
    Expr test = parenthesizedCondition();
    tokens.expectSemicolon();
    return new Stmt.Loop(at, false, test, body, Stmt.EMPTY, continueLabel, breakLabel);
  }

  // switch = "switch" "(" expression ")" statement
  private Stmt switchStatement() {
    Position at = tokens.next().position();
    Expr selector = parenthesizedCondition();
    if (!selector.type().isInteger()) {
      reporter.error(
          CError.INVALID_OPERAND, at, "'switch' needs an integer, not " + selector.type());
    }
    Cases cases = new Cases();
    Stmt.Label breakLabel = new Stmt.Label();
    Stmt body = statement(new Targets(breakLabel, targets.continueLabel(), cases));
    Stmt.Label defaultLabel = cases.defaultLabel == null ? breakLabel : cases.defaultLabel;
    return new Stmt.Compound(
        List.of(new Stmt.Switch(at, selector, cases.labels, defaultLabel, body), breakLabel));
  }

  // return = "return" expression? ";"
  private Stmt returnStatement() {
    Position at = tokens.next().position();
    Symbol function = scopes.function();
    Type type = resultType;
    String name = Reporter.quote(function.name);
    Syntax written = tokens.at(";") ? null : expressions.expression();
    Expr value = written == null ? null : written.value();
    if (value == null && !type.isVoid()) {
      reporter.warning(
          CWarning.RETURN_TYPE, at, name + " returns " + type + ", but this 'return' has no value");
    } else if (value != null && !type.isVoid()) {
      value = conversions.assigned(value, type, at, "the result of " + name);
    } else if (value != null && !value.type().isVoid()) {
      reporter.error(
          CError.RETURN_VALUE_IN_VOID_FUNCTION,
          at,
          name + " returns void, so 'return' cannot have a value");
    }
    tokens.expectSemicolon();
    return new Stmt.Return(at, written == null ? null : index.root(requireNonNull(value), written));
  }

  // goto = "goto" name ";"
  private Stmt gotoStatement() {
    Position at = tokens.next().position();
    Token name = tokens.identifier("a label");
    gotoNames.add(name);
    tokens.expectSemicolon();
    return new Stmt.Goto(at, label(name));
  }

  // jump = ("break" | "continue") ";"
  private Stmt jump(Stmt.@Nullable Label target, String complaint) {
    Position at = tokens.next().position();
    if (target == null) {
      throw reporter.abandon(CError.JUMP_OUTSIDE_LOOP, at, complaint);
    }
    tokens.expectSemicolon();
    return new Stmt.Goto(at, target);
  }
}
