package dev.plover.lc4.c.preprocess;

import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Expands the macros in a stream of tokens, by the standard's rescanning rule (C99 6.10.3.4): a
 * macro is disabled while its replacement is being read, and its name met there is never expanded.
 * The time is linear in the tokens produced, which {@link MacroTable} limits.
 */
final class MacroExpander {
  /** Tokens that come before the rest of the input; their macro is disabled until they are read. */
  private record Expansion(Macro macro, Iterator<Token> tokens) {}

  private final Supplier<Token> input;
  private final MacroTable macros;
  private final Reporter reporter;
  private final IncludeStack files;
  private final Deque<Expansion> expansions = new ArrayDeque<>();
  private @Nullable Token pushedBack;

  MacroExpander(Supplier<Token> input, MacroTable macros, IncludeStack files, Reporter reporter) {
    this.input = input;
    this.macros = macros;
    this.files = files;
    this.reporter = reporter;
  }

  /** Returns an expander of these tokens alone, with the same macros. */
  MacroExpander over(List<Token> tokens, Position end) {
    Iterator<Token> rest = tokens.iterator();
    Token last = new Token(Token.Kind.END, "", end, false, false);
    return new MacroExpander(() -> rest.hasNext() ? rest.next() : last, macros, files, reporter);
  }

  List<Token> expandAll(List<Token> tokens, Position at) {
    macros.descend(at);
    MacroExpander inner = over(tokens, at);
    List<Token> result = new ArrayList<>();
    for (Token token = inner.next(); !token.isEnd(); token = inner.next()) {
      result.add(token);
      macros.checkBuffered(result.size(), at);
    }
    macros.ascend();
    return result;
  }

  Token next() {
    // A macro that expands to nothing passes its leading space on, since '#' would show it.
    boolean pendingSpace = false;
    while (true) {
      Token token = nextUnexpanded();
      if (pendingSpace) {
        token = token.movedTo(token.position(), true);
      }
      if (!token.isName() || token.noExpand()) {
        return token;
      }
      Macro macro = macros.find(token.text());
      if (macro == null) {
        return files.expandBuiltIn(token);
      }
      List<List<Token>> arguments = List.of();
      if (macro.takesArguments()) {
        Token after = nextUnexpanded();
        if (!after.is("(")) {
          pushedBack = after;
          return token;
        }
        arguments = readArguments(macro, token);
      }
      List<Token> result = new Substitution(macro, token, arguments, this, macros, reporter).run();
      pendingSpace = result.isEmpty() && token.spaceBefore();
      macros.beginExpansion(macro, token.position());
      expansions.push(new Expansion(macro, result.iterator()));
    }
  }

  Token nextUnexpanded() {
    Token token = pushedBack;
    if (token != null) {
      pushedBack = null;
      return token;
    }
    while (!expansions.isEmpty() && !expansions.element().tokens().hasNext()) {
      macros.endExpansion(expansions.pop().macro());
    }
    token = expansions.isEmpty() ? input.get() : expansions.element().tokens().next();
    Macro named = token.isName() ? macros.find(token.text()) : null;
    return named != null && macros.isExpanding(named) ? token.withNoExpand() : token;
  }

  /** Returns exactly one argument for each parameter, whatever was written. */
  private List<List<Token>> readArguments(Macro macro, Token name) {
    int wanted = macro.parameters().size();
    List<List<Token>> arguments = new ArrayList<>();
    List<Token> argument = new ArrayList<>();
    int depth = 0;
    int count = 0;
    for (Token token = nextUnexpanded(); depth > 0 || !token.is(")"); token = nextUnexpanded()) {
      if (token.isEnd()) {
        throw reporter.fatal(
            CError.UNTERMINATED_MACRO_ARGUMENTS,
            name.position(),
            "the arguments of the macro " + name.describe() + " have no closing ')'");
      }
      macros.checkBuffered(++count, name.position());
      if (depth == 0 && token.is(",") && !(macro.variadic() && arguments.size() == wanted - 1)) {
        arguments.add(argument);
        argument = new ArrayList<>();
      } else {
        depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        argument.add(token);
      }
    }
    macros.countWork(count + wanted, name.position());
    if (wanted > 0 || count > 0) {
      arguments.add(argument);
    }
    int required = macro.variadic() ? wanted - 1 : wanted;
    if (arguments.size() < required || arguments.size() > wanted) {
      reporter.error(
          CError.MACRO_ARGUMENT_COUNT,
          name.position(),
          "the macro "
              + name.describe()
              + " takes "
              + required
              + (required == 1 ? " argument" : " arguments")
              + " but is given "
              + arguments.size());
    }
    while (arguments.size() < wanted) {
      arguments.add(List.of());
    }
    return arguments;
  }
}
