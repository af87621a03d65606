package dev.plover.lc4.c.parse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import dev.plover.lc4.c.preprocess.Preprocessor;
import dev.plover.lc4.c.preprocess.Token;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.ParseException;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The parser's place in the preprocessor's output, with two tokens of lookahead. Attributes can
 * stand almost anywhere and change no meaning here, so they are taken out of the stream.
 */
final class TokenStream {
  private static final ImmutableSet<String> KEYWORDS =
      ImmutableSet.copyOf(
          Splitter.on(' ')
              .split(
                  "auto break case char const continue default do double else enum extern float for goto if"
                      + " int long register return short signed sizeof static struct switch typedef union"
                      + " unsigned void volatile while"));

  /** These tell the lints something. */
  private static final Set<String> HEEDED_ATTRIBUTES = Set.of("unused", "used", "noreturn");

  /** Ignoring these changes what a program does, so it is not done in silence. */
  private static final Set<String> RUNNING_ATTRIBUTES =
      Set.of("cleanup", "constructor", "destructor");

  private final Preprocessor preprocessor;
  private final Reporter reporter;

  /** For each attribute that was met, the number of the token after its last use. */
  private final Map<String, Integer> attributes = new HashMap<>();

  private Token previous;
  private Token current;
  private @Nullable Token following;
  private int consumed;
  private int openBraces;

  TokenStream(Preprocessor preprocessor, Reporter reporter) {
    this.preprocessor = preprocessor;
    this.reporter = reporter;
    this.current = fetch(0);
    this.previous = current;
  }

  Token peek() {
    return current;
  }

  Token previous() {
    return previous;
  }

  Token peekSecond() {
    if (following == null) {
      following = fetch(consumed + 1);
    }
    return following;
  }

  /** Returns the token that will have the given number, and notes the attributes before it. */
  private Token fetch(int number) {
    Token token = preprocessor.next();
    while (token.is("__attribute__") || token.is("_Noreturn")) {
      if (token.is("_Noreturn")) {
        attributes.put("noreturn", number);
      } else {
        attribute(token, number);
      }
      token = preprocessor.next();
    }
    return token;
  }

  // attribute = "__attribute__" "(" "(" balanced-tokens ")" ")"
  private void attribute(Token keyword, int number) {
    int depth = 0;
    do {
      Token token = preprocessor.next();
      if (token.isEnd() || token.is(";") || (depth < 2 && !token.is("(") && !token.is(")"))) {
        depth = -1;
      } else if (token.is("(") || token.is(")")) {
        depth += token.is("(") ? 1 : -1;
      } else if (depth == 2 && token.isName()) {
        String name = CharMatcher.is('_').trimFrom(token.text());
        if (HEEDED_ATTRIBUTES.contains(name)) {
          attributes.put(name, number);
        } else if (RUNNING_ATTRIBUTES.contains(name)) {
          reporter.warning(
              CWarning.ATTRIBUTES,
              token.position(),
              "the attribute "
                  + token.describe()
                  + " is ignored, so nothing will be called for it");
        }
      }
    } while (depth > 0);
    if (depth < 0) {
      throw reporter.fatal(
          CError.UNEXPECTED_TOKEN,
          keyword.position(),
          "'__attribute__' takes a list in double parentheses, as in __attribute__((unused))");
    }
  }

  /** Returns whether an attribute lies between the token with the given number and the next one. */
  boolean hasAttribute(String name, int firstToken) {
    return attributes.getOrDefault(name, -1) >= firstToken;
  }

  Position position() {
    return current.position();
  }

  Token next() {
    openBraces += at("{") ? 1 : at("}") ? -1 : 0;
    previous = current;
    current = peekSecond();
    following = null;
    consumed++;
    return previous;
  }

  int consumed() {
    return consumed;
  }

  int openBraces() {
    return openBraces;
  }

  boolean at(String spelling) {
    return current.is(spelling);
  }

  boolean accept(String spelling) {
    boolean found = at(spelling);
    if (found) {
      next();
    }
    return found;
  }

  void expect(String spelling) {
    if (!accept(spelling)) {
      throw unexpected("'" + spelling + "'");
    }
  }

  /** A semicolon that is missing from the end of a line is reported there, and then assumed. */
  void expectSemicolon() {
    if (accept(";")) {
      return;
    }
    Position last = previous.position();
    if (current.kind() == Token.Kind.INVALID || (last.line() == position().line() && !at("}"))) {
      throw unexpected("';'");
    }
    reporter.error(
        CError.MISSING_SEMICOLON,
        last.plus(previous.text().length()),
        "expected ';' after " + previous.describe());
  }

  static boolean isIdentifier(Token token) {
    return token.isName() && !KEYWORDS.contains(token.text());
  }

  Token identifier(String what) {
    if (!isIdentifier(current)) {
      throw unexpected(what);
    }
    return next();
  }

  ParseException unexpected(String wanted) {
    if (current.kind() != Token.Kind.INVALID) {
      Position at = current.isEnd() ? previous.position() : position();
      return reporter.abandon(
          CError.UNEXPECTED_TOKEN, at, "expected " + wanted + ", but found " + current.describe());
    }
    String text = current.text();
    char first = text.charAt(text.startsWith("L") ? 1 : 0);
    if (first == '"' || first == '\'') {
      return reporter.abandon(
          CError.UNTERMINATED_LITERAL,
          position(),
          (first == '"' ? "the string" : "the character constant") + " has no closing quote");
    }
    String advice = first >= 0x2018 && first <= 0x201F ? "; use a straight quote" : "";
    String shown =
        Character.isISOControl(first)
            ? "the control character " + (int) first
            : "the character " + current.describe();
    return reporter.abandon(
        CError.STRAY_CHARACTER, position(), shown + " has no meaning in C" + advice);
  }

  /** Skips from the opening brace that is next to beyond its closing one. */
  void skipBraces() {
    int outside = openBraces;
    do {
      next();
    } while (openBraces > outside && !current.isEnd());
  }

  /**
   * Panic-mode recovery: skips what is left of a broken statement or declaration.
   *
   * @param braces how many braces were open where it began
   */
  void synchronize(int braces) {
    while (!current.isEnd() && !(at("}") && openBraces <= braces && braces > 0)) {
      Token skipped = next();
      // A literal that is not closed has swallowed its line, the semicolon included.
      boolean swallowed = skipped.kind() == Token.Kind.INVALID && skipped.text().contains(";");
      if (openBraces <= braces
          && !at("else")
          && (skipped.is(";") || swallowed || (skipped.is("}") && !at(";")))) {
        break;
      }
    }
    openBraces = Math.max(openBraces, 0);
  }
}
