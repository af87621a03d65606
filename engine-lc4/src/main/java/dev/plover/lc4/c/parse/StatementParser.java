package dev.plover.lc4.c.parse;

import static java.util.Objects.requireNonNull;

import dev.plover.api.support.Spelling;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.Expr;
import dev.plover.lc4.c.tree.Stmt;
import dev.plover.lc4.c.tree.Symbol;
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

/** Parses the body of one function. */
final class StatementParser {
  /** The labels of the switch being parsed. */
  private static final class Cases {
    final NavigableMap<Integer, Stmt.Label> labels = new TreeMap<>();
    Stmt.@Nullable Label otherwise;
  }

  /** Where jumps and labels of a switch lead at some point in the body. */
  private record Targets(
      Stmt.@Nullable Label exit, Stmt.@Nullable Label next, @Nullable Cases cases) {}

  private final Context context;
  private final Tokens tokens;
  private final Reporter reporter;
  private final DeclarationParser declarations;
  private final Symbol function;
  private final Nesting nesting;
  private final Map<String, Stmt.Label> labels = new HashMap<>();
  private final Set<String> placedLabels = new HashSet<>();
  private final List<Token> gotoNames = new ArrayList<>();
  private Targets targets = new Targets(null, null, null);

  StatementParser(Context context, DeclarationParser declarations, Symbol function) {
    this.context = context;
    this.tokens = context.tokens;
    this.reporter = context.reporter;
    this.declarations = declarations;
    this.function = function;
    this.nesting = new Nesting("blocks", reporter);
  }

  /** Parses from the body's opening brace up to its closing one, in the parameters' scope. */
  Stmt body() {
    Stmt body = blockItems();
    for (Token name : gotoNames) {
      if (!placedLabels.contains(name.text())) {
        String advice =
            reporter.hasRoom() ? Spelling.didYouMean(name.text(), new TreeSet<>(placedLabels)) : "";
        reporter.error(name.position(), "this function has no label " + name.describe() + advice);
      }
    }
    return body;
  }

  private Stmt blockItems() {
    Position opening = tokens.position();
    tokens.expect("{");
    int braces = tokens.openBraces();
    List<Stmt> statements = new ArrayList<>();
    while (!tokens.at("}")) {
      if (tokens.peek().isEnd()) {
        throw reporter.fatal(opening, "this '{' is never closed");
      }
      try {
        labels(statements);
        if (!tokens.at("}")) {
          statements.add(atDeclaration() ? declarations.local() : unlabelled());
        }
      } catch (ParseException e) {
        tokens.recover(braces);
      }
    }
    return new Stmt.Compound(statements);
  }

  private boolean atDeclaration() {
    return context.specifiers().starts(tokens.peek()) || context.specifiers().atUnknownType();
  }

  /** Parses the statement that another controls, with the given targets for its jumps. */
  private Stmt controlled(Targets inner) {
    Targets outer = targets;
    targets = inner;
    boolean braced = tokens.at("{");
    if (!braced) {
      nesting.enter(tokens.position());
    }
    try {
      List<Stmt> statements = new ArrayList<>();
      labels(statements);
      statements.add(unlabelled());
      return statements.size() == 1 ? statements.get(0) : new Stmt.Compound(statements);
    } finally {
      targets = outer;
      if (!braced) {
        nesting.leave();
      }
    }
  }

  // labels = (("case" constant | "default" | name) ":")*
  private void labels(List<Stmt> statements) {
    while (true) {
      if (tokens.at("case") || tokens.at("default")) {
        statements.add(caseLabel());
      } else if (Tokens.isIdentifier(tokens.peek()) && tokens.peekSecond().is(":")) {
        Token name = tokens.next();
        if (!placedLabels.add(name.text())) {
          reporter.error(name.position(), "the label " + name.describe() + " appears twice");
        }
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

  private Stmt caseLabel() {
    Token keyword = tokens.next();
    Cases cases = targets.cases();
    if (cases == null) {
      throw reporter.abandon(keyword.position(), keyword.describe() + " is not inside a switch");
    }
    Stmt.Label label = new Stmt.Label();
    if (keyword.is("case")) {
      int value = context.expressions().constant("a case").value();
      if (cases.labels.put(value, label) != null) {
        reporter.error(keyword.position(), "case " + value + " appears twice in this switch");
      }
    } else if (cases.otherwise == null) {
      cases.otherwise = label;
    } else {
      reporter.error(keyword.position(), "'default' appears twice in this switch");
    }
    return label;
  }

  private Stmt unlabelled() {
    Token first = tokens.peek();
    context.checkCodeLength(first.position());
    return switch (first.text()) {
      case "{" -> block();
      case "if" -> ifChain();
      case "while" -> whileLoop();
      case "do" -> doLoop();
      case "for" -> forLoop();
      case "switch" -> switchStatement();
      case "return" -> returnStatement();
      case "break" -> jump(targets.exit(), "'break' is not inside a loop or switch");
      case "continue" -> jump(targets.next(), "'continue' is not inside a loop");
      case "goto" -> gotoStatement();
      case "else" ->
          throw reporter.abandon(
              first.position(),
              "'else' has no 'if'; look for a stray ';' or missing braces before it");
      default -> expressionStatement();
    };
  }

  private Stmt block() {
    nesting.enter(tokens.position());
    context.scopes.open();
    Stmt block = blockItems();
    context.scopes.close();
    nesting.leave();
    tokens.next();
    return block;
  }

  private Stmt expressionStatement() {
    Stmt statement = optionalExpression(";");
    tokens.expectSemicolon();
    return statement;
  }

  private Stmt optionalExpression(String end) {
    return tokens.at(end)
        ? Stmt.EMPTY
        : new Stmt.Expression(tokens.position(), context.expressions().expression());
  }

  private Expr test() {
    Position at = tokens.position();
    return context.conversions.test(context.expressions().expression(), at);
  }

  private Expr parenthesisedTest() {
    tokens.expect("(");
    Expr test = test();
    tokens.expect(")");
    return test;
  }

  // if = "if" "(" expression ")" statement ("else" statement)?
  private Stmt ifChain() {
    List<Stmt.Arm> arms = new ArrayList<>();
    do {
      arms.add(new Stmt.Arm(tokens.next().position(), parenthesisedTest(), controlled(targets)));
      if (!tokens.accept("else")) {
        return new Stmt.If(arms, Stmt.EMPTY);
      }
    } while (tokens.at("if"));
    return new Stmt.If(arms, controlled(targets));
  }

  private Stmt whileLoop() {
    return loop(tokens.next().position(), parenthesisedTest(), Stmt.EMPTY);
  }

  // for = "for" "(" (declaration | expression? ";") expression? ";" expression? ")" statement
  private Stmt forLoop() {
    Position at = tokens.next().position();
    tokens.expect("(");
    context.scopes.open();
    try {
      Stmt start = atDeclaration() ? declarations.local() : expressionStatement();
      Expr test = tokens.at(";") ? new Expr.Constant(Type.INT, 1) : test();
      tokens.expect(";");
      Stmt step = optionalExpression(")");
      tokens.expect(")");
      return new Stmt.Compound(List.of(start, loop(at, test, step)));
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
      context.scopes.close();
    }
  }

  private Stmt loop(Position at, Expr test, Stmt step) {
    Stmt.Label next = new Stmt.Label();
    Stmt.Label exit = new Stmt.Label();
    return new Stmt.Loop(
        at, true, test, controlled(new Targets(exit, next, targets.cases())), step, next, exit);
  }

  // do = "do" statement "while" "(" expression ")" ";"
  private Stmt doLoop() {
    tokens.next();
    Stmt.Label next = new Stmt.Label();
    Stmt.Label exit = new Stmt.Label();
    Stmt body = controlled(new Targets(exit, next, targets.cases()));
    Position at = tokens.position();
    tokens.expect("while");
    Expr test = parenthesisedTest();
    tokens.expectSemicolon();
    return new Stmt.Loop(at, false, test, body, Stmt.EMPTY, next, exit);
  }

  private Stmt switchStatement() {
    Position at = tokens.next().position();
    Expr selector = parenthesisedTest();
    if (!selector.type().isInteger()) {
      reporter.error(at, "'switch' needs an integer, not " + selector.type());
    }
    Cases cases = new Cases();
    Stmt.Label exit = new Stmt.Label();
    Stmt body = controlled(new Targets(exit, targets.next(), cases));
    Stmt.Label otherwise = cases.otherwise == null ? exit : cases.otherwise;
    return new Stmt.Compound(
        List.of(new Stmt.Switch(at, selector, cases.labels, otherwise, body), exit));
  }

  private Stmt returnStatement() {
    Position at = tokens.next().position();
    Type type = function.type.target();
    String name = Reporter.quote(function.name);
    Expr value = tokens.at(";") ? null : context.expressions().expression();
    if (value == null && !type.isVoid()) {
      reporter.warning(at, name + " returns " + type + ", but this 'return' has no value");
    } else if (value != null && !type.isVoid()) {
      value = context.conversions.assigned(value, type, at, "the result of " + name);
    } else if (value != null && !value.type().isVoid()) {
      reporter.error(at, name + " returns void, so 'return' cannot have a value");
    }
    tokens.expectSemicolon();
    return new Stmt.Return(at, value);
  }

  private Stmt gotoStatement() {
    Position at = tokens.next().position();
    Token name = tokens.identifier("a label");
    gotoNames.add(name);
    tokens.expectSemicolon();
    return new Stmt.Goto(at, label(name));
  }

  private Stmt jump(Stmt.@Nullable Label target, String complaint) {
    Position at = tokens.next().position();
    if (target == null) {
      throw reporter.abandon(at, complaint);
    }
    tokens.expectSemicolon();
    return new Stmt.Goto(at, target);
  }
}
