package dev.plover.lc4.debug.expression;

import static dev.plover.lc4.debug.expression.ExpressionCode.MALFORMED_EXPRESSION;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.plover.api.InvalidInputException;
import dev.plover.api.support.CommonCode;
import dev.plover.lc4.debug.expression.Lexeme.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a C expression into tokens by maximal munch, and gives them to its parsers in turn. */
final class LexemeStream {
  /** The letters that may follow a backslash, each standing for its match in {@link #ESCAPED}. */
  static final String ESCAPES = "abefnrtv\\'\"?";

  static final String ESCAPED = "\007\b\033\f\n\r\t\013\\'\"?";

  /** Room for a call with an array as large as the stack. */
  private static final int MAX_LENGTH = 1 << 18;

  private static final int MAX_QUOTED = 40;
  private static final CharMatcher BLANK = CharMatcher.whitespace();
  private static final Pattern WORD_OR_PUNCTUATOR =
      Pattern.compile("(\\w+)|->|\\+\\+|--|&&|\\|\\||<<=?|>>=?|[-+*/%&|^<>=!]=|(?s:.)");
  private static final Pattern NUMERIC_ESCAPE =
      Pattern.compile("([0-7]{1,3})|x0*(\\p{XDigit}{1,4})(?!\\p{XDigit})|u(\\p{XDigit}{4})");

  private final String source;
  private final List<Lexeme> lexemes = new ArrayList<>();
  private int next;

  LexemeStream(String source) {
    if (source.length() > MAX_LENGTH) {
      throw CommonCode.TOO_LARGE.exception(
          ExpressionCode.SOURCE_NAME, "the expression is over the limit of 262,144 characters");
    }
    this.source = source;
    Matcher matcher = WORD_OR_PUNCTUATOR.matcher(source);
    int at = BLANK.negate().indexIn(source);
    while (at >= 0) {
      char first = source.charAt(at);
      Lexeme lexeme = first == '"' || first == '\'' ? quoted(at) : unquoted(matcher, at);
      lexemes.add(lexeme);
      at = BLANK.negate().indexIn(source, lexeme.end());
    }
    lexemes.add(new Lexeme(Kind.END, "", source.length(), source.length()));
  }

  Lexeme peek() {
    return peek(0);
  }

  Lexeme peek(int ahead) {
    return lexemes.get(Math.min(next + ahead, lexemes.size() - 1));
  }

  Lexeme take() {
    Lexeme lexeme = peek();
    next = Math.min(next + 1, lexemes.size() - 1);
    return lexeme;
  }

  boolean takeIf(String spelling) {
    boolean found = peek().is(spelling);
    if (found) {
      take();
    }
    return found;
  }

  void expect(String spelling) {
    if (!takeIf(spelling)) {
      throw expected("'" + spelling + "'");
    }
  }

  Lexeme expect(Kind kind, String description) {
    if (peek().kind() != kind) {
      throw expected(description);
    }
    return take();
  }

  /** Returns the text from an offset to the end of the last token taken. */
  String textFrom(int start) {
    return source.substring(start, lexemes.get(next - 1).end());
  }

  InvalidInputException expected(String what) {
    String rest = Ascii.truncate(source.substring(peek().start()), MAX_QUOTED, "...");
    return MALFORMED_EXPRESSION.exception(
        "expected " + what + (rest.isEmpty() ? " at the end" : " at '" + rest + "'"));
  }

  private Lexeme unquoted(Matcher matcher, int start) {
    matcher.region(start, source.length()).lookingAt();
    Kind wordKind = Character.isDigit(source.charAt(start)) ? Kind.NUMBER : Kind.NAME;
    Kind kind = matcher.group(1) == null ? Kind.PUNCTUATOR : wordKind;
    return new Lexeme(kind, matcher.group(), start, matcher.end());
  }

  private Lexeme quoted(int start) {
    char quote = source.charAt(start);
    StringBuilder value = new StringBuilder();
    int at = start + 1;
    while (at < source.length() && source.charAt(at) != quote) {
      char c = source.charAt(at++);
      if (c == '\\' && at < source.length()) {
        at = appendEscape(at, value);
      } else {
        value.append(c);
      }
    }
    if (at == source.length()) {
      throw MALFORMED_EXPRESSION.exception("the closing " + quote + " is missing");
    } else if (quote == '\'' && value.length() != 1) {
      throw MALFORMED_EXPRESSION.exception(
          "single quotes hold one character; a string takes double quotes");
    }
    return new Lexeme(quote == '"' ? Kind.STRING : Kind.CHARACTER, value.toString(), start, at + 1);
  }

  /** Appends the escape whose backslash is before an offset, and returns where it ends. */
  private int appendEscape(int start, StringBuilder value) {
    int known = ESCAPES.indexOf(source.charAt(start));
    if (known >= 0) {
      value.append(ESCAPED.charAt(known));
      return start + 1;
    }
    Matcher number = NUMERIC_ESCAPE.matcher(source).region(start, source.length());
    if (!number.lookingAt()) {
      throw MALFORMED_EXPRESSION.exception(
          "'\\" + source.charAt(start) + "' starts no escape sequence that fits in a word");
    }
    boolean octal = number.group(1) != null;
    value.append((char) Integer.parseInt(number.group().substring(octal ? 0 : 1), octal ? 8 : 16));
    return number.end();
  }
}
