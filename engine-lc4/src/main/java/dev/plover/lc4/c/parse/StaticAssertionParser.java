package dev.plover.lc4.c.parse;

import com.google.common.base.Ascii;
import dev.plover.lc4.c.preprocess.Literals;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.semantics.Scopes;

/** Parses and tests a static assertion, which may stand in a file, a block or a structure. */
final class StaticAssertionParser {
  private static final int MAX_MESSAGE = 500;

  private final TokenStream tokens;
  private final Scopes scopes;
  private final ExpressionParser expressions;
  private final Reporter reporter;

  StaticAssertionParser(
      TokenStream tokens, Scopes scopes, ExpressionParser expressions, Reporter reporter) {
    this.tokens = tokens;
    this.scopes = scopes;
    this.expressions = expressions;
    this.reporter = reporter;
  }

  /** A program may have its own function or macro named {@code static_assert}. */
  boolean isNext() {
    return (tokens.at("_Static_assert") || tokens.at("static_assert"))
        && scopes.find(tokens.peek().text()) == null
        && tokens.peekSecond().is("(");
  }

  // static-assertion = ("_Static_assert" | "static_assert") "(" constant ("," string+)? ")" ";"
  void parse() {
    Position at = tokens.next().position();
    tokens.expect("(");
    boolean holds = expressions.constant("what is asserted").value() != 0;
    StringBuilder message = new StringBuilder();
    if (tokens.accept(",")) {
      do {
        if (tokens.peek().kind() != Token.Kind.STRING) {
          throw tokens.unexpected("a string");
        }
        String piece = Literals.string(tokens.next(), reporter);
        message.append(message.length() < MAX_MESSAGE ? piece : "");
      } while (!tokens.at(")"));
    }
    tokens.expect(")");
    if (!holds) {
      reporter.error(
          CError.STATIC_ASSERTION,
          at,
          "the static assertion fails"
              + (message.isEmpty() ? "" : ": " + Ascii.truncate(message, MAX_MESSAGE, "...")));
    }
    tokens.expectSemicolon();
  }
}
