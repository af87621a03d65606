package dev.plover.lc4.c.preprocess;

import dev.plover.api.Source;
import dev.plover.lc4.c.report.CError;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Splits one source into preprocessing tokens, always taking the longest (maximal munch). */
final class Lexer {
  private static final String SINGLE_PUNCTUATORS = "[](){}.&*+-~!/%<>^|?:;=,#";

  /** Each is a shorter punctuator and one more character. */
  private static final Set<String> LONGER_PUNCTUATORS =
      Set.of(
          "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "*=", "/=", "%=", "+=",
          "-=", "<<=", ">>=", "&=", "^=", "|=", "##");

  private final SourceReader in;
  private final Reporter reporter;
  private final StringBuilder spelling = new StringBuilder();

  Lexer(Source source, Reporter reporter) {
    this.in = new SourceReader(source);
    this.reporter = reporter;
  }

  Token next() {
    boolean spaceBefore = skipBlanks();
    Position position = in.position();
    spelling.setLength(0);
    Token.Kind kind = scan();
    return new Token(kind, spelling.toString(), position, spaceBefore, false);
  }

  /** Gives the line that is next a file's name and a number, as {@code #line} does. */
  void renumber(String fileName, int line) {
    in.renumber(fileName, line);
  }

  /** Reads a file name in angle brackets, in which {@code //} starts no comment, if one is next. */
  @Nullable Token angledName() {
    skipBlanks();
    if (in.current() != '<') {
      return null;
    }
    Position position = in.position();
    spelling.setLength(0);
    while (!atLineEnd() && in.current() != '>') {
      take();
    }
    if (in.current() == '>') {
      take();
    }
    return new Token(Token.Kind.STRING, spelling.toString(), position, true, false);
  }

  private Token.Kind scan() {
    int first = in.current();
    if (first == SourceReader.END) {
      return Token.Kind.END;
    }
    take();
    if (first == '\n') {
      return Token.Kind.NEWLINE;
    }
    if (first == '"' || first == '\'') {
      return literal(first);
    }
    if (first == 'L' && (in.current() == '"' || in.current() == '\'')) {
      return literal(take());
    }
    if (isDigit(first) || (first == '.' && isDigit(in.current()))) {
      return number(first);
    }
    if (isNamePart(first)) {
      while (isNamePart(in.current())) {
        take();
      }
      return Token.Kind.NAME;
    }
    if (SINGLE_PUNCTUATORS.indexOf(first) >= 0) {
      return punctuator(first);
    }
    if (Character.isHighSurrogate((char) first) && Character.isLowSurrogate((char) in.current())) {
      take();
    }
    return Token.Kind.INVALID;
  }

  private Token.Kind literal(int quote) {
    while (!atLineEnd()) {
      int c = take();
      if (c == quote) {
        return quote == '"' ? Token.Kind.STRING : Token.Kind.CHARACTER;
      }
      if (c == '\\' && !atLineEnd()) {
        take();
      }
    }
    return Token.Kind.INVALID;
  }

  private Token.Kind number(int first) {
    int last = first;
    while (isNamePart(in.current())
        || in.current() == '.'
        || ((last | 0x20) == 'e' && (in.current() == '+' || in.current() == '-'))) {
      last = take();
    }
    return Token.Kind.NUMBER;
  }

  private Token.Kind punctuator(int first) {
    if (first == '.' && in.current() == '.' && in.following() == '.') {
      take();
      take();
    }
    while ("=<>+-&|#".indexOf(in.current()) >= 0
        && LONGER_PUNCTUATORS.contains(spelling.toString() + (char) in.current())) {
      take();
    }
    return Token.Kind.PUNCTUATOR;
  }

  private boolean skipBlanks() {
    for (boolean skipped = false; ; skipped = true) {
      if (SourceReader.isBlank(in.current())) {
        in.advance();
      } else if (in.current() == '/' && in.following() == '/') {
        while (!atLineEnd()) {
          in.advance();
        }
      } else if (in.current() == '/' && in.following() == '*') {
        skipBlockComment();
      } else {
        return skipped;
      }
    }
  }

  private void skipBlockComment() {
    Position start = in.position();
    in.advance();
    in.advance();
    boolean afterStar = false;
    while (!afterStar || in.current() != '/') {
      if (in.current() == SourceReader.END) {
        throw reporter.fatal(
            CError.UNTERMINATED_COMMENT, start, "this comment is never closed with */");
      }
      afterStar = in.current() == '*';
      in.advance();
    }
    in.advance();
  }

  private int take() {
    int c = in.current();
    spelling.append((char) c);
    in.advance();
    return c;
  }

  private boolean atLineEnd() {
    return in.current() == '\n' || in.current() == SourceReader.END;
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isNamePart(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || isDigit(c);
  }
}
