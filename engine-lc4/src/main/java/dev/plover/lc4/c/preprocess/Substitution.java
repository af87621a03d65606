package dev.plover.lc4.c.preprocess;

import dev.plover.api.Source;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts one use's arguments into a macro's body, and applies {@code #} and {@code ##}. */
final class Substitution {
  private final Macro macro;
  private final Token use;
  private final List<List<Token>> arguments;
  private final MacroExpander expander;
  private final MacroTable macros;
  private final Reporter reporter;
  private final Map<Integer, List<Token>> expandedArguments = new HashMap<>();
  private final List<Token> result = new ArrayList<>();

  Substitution(
      Macro macro,
      Token use,
      List<List<Token>> arguments,
      MacroExpander expander,
      MacroTable macros,
      Reporter reporter) {
    this.macro = macro;
    this.use = use;
    this.arguments = arguments;
    this.expander = expander;
    this.macros = macros;
    this.reporter = reporter;
  }

  List<Token> run() {
    List<Token> body = macro.body();
    boolean pasting = false;
    boolean leftIsEmpty = true;
    boolean pendingSpace = false;
    Position place = use.position().inside(macro.name());
    macros.countWork(1 + body.size(), use.position());
    for (int i = 0; i < body.size(); i++) {
      Token token = body.get(i);
      if (token.is("##")) {
        pasting = true;
        continue;
      }
      boolean spaceBefore =
          pendingSpace || (i == 0 ? use.spaceBefore() : token.spaceBefore() && !pasting);
      int parameter = macro.indexOf(token);
      List<Token> operand;
      if (macro.takesArguments() && token.is("#")) {
        operand = List.of(stringize(arguments.get(macro.indexOf(body.get(++i)))));
      } else if (parameter < 0) {
        operand = List.of(token.movedTo(place, spaceBefore));
      } else if (pasting || (i + 1 < body.size() && body.get(i + 1).is("##"))) {
        operand = arguments.get(parameter);
      } else {
        operand = expanded(parameter);
      }
      boolean joins = pasting && !leftIsEmpty;
      if (joins
          && macro.variadic()
          && parameter == macro.parameters().size() - 1
          && last().is(",")) {
        // The common extension ", ## __VA_ARGS__" drops the comma when nothing follows it.
        joins = false;
        if (operand.isEmpty()) {
          result.remove(result.size() - 1);
        }
      }
      append(operand, joins, spaceBefore);
      leftIsEmpty = operand.isEmpty() && !joins;
      pendingSpace = spaceBefore && operand.isEmpty();
      pasting = false;
    }
    return result;
  }

  private void append(List<Token> operand, boolean joins, boolean spaceBefore) {
    if (operand.isEmpty()) {
      return;
    }
    Token first = operand.get(0);
    if (joins) {
      result.set(result.size() - 1, paste(last(), first));
    } else {
      result.add(
          first.spaceBefore() == spaceBefore
              ? first
              : first.movedTo(first.position(), spaceBefore));
    }
    if (operand.size() > 1) {
      macros.countWork(operand.size(), use.position());
      result.addAll(operand.subList(1, operand.size()));
    }
  }

  private Token last() {
    return result.get(result.size() - 1);
  }

  private List<Token> expanded(int parameter) {
    List<Token> tokens = expandedArguments.get(parameter);
    if (tokens == null) {
      tokens = expander.expandAll(arguments.get(parameter), use.position());
      expandedArguments.put(parameter, tokens);
    }
    return tokens;
  }

  private Token paste(Token left, Token right) {
    String text = left.text() + right.text();
    macros.countWork(text.length(), use.position());
    Token joined = text.startsWith("/*") ? left : new Lexer(Source.of("", text), reporter).next();
    if (!joined.is(text)) {
      reporter.error(
          CError.INVALID_TOKEN_PASTE,
          use.position(),
          "'##' joins "
              + left.describe()
              + " and "
              + right.describe()
              + ", which do not make one token");
      return left;
    }
    return left.replacedBy(joined.kind(), text);
  }

  private Token stringize(List<Token> argument) {
    StringBuilder text = new StringBuilder("\"");
    for (Token token : argument) {
      macros.countWork(token.text().length(), use.position());
      if (token.spaceBefore() && text.length() > 1) {
        text.append(' ');
      }
      boolean literal = token.kind() == Token.Kind.STRING || token.kind() == Token.Kind.CHARACTER;
      text.append(literal ? Literals.escaped(token.text()) : token.text());
    }
    return use.replacedBy(Token.Kind.STRING, text.append('"').toString());
  }
}
