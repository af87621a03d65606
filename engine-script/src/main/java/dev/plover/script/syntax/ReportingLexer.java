package dev.plover.script.syntax;

import dev.plover.api.Source;
import dev.plover.api.support.Interrupts;
import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.model.ScriptCode;
import java.util.BitSet;
import java.util.Locale;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.WritableToken;

/** The lexer, which reports lexical errors and hashes the tokens for {@link #fingerprint}. */
final class ReportingLexer extends GameScriptLexer {
  // FNV-1a, 64 bits. Saves hold the result, so it can never change.
  private static final long HASH_START = 0xCBF29CE484222325L;
  private static final long HASH_PRIME = 0x100000001B3L;

  private final String text;
  private final ErrorReporter reporter;
  private final BitSet linesWithMistakes = new BitSet();
  private final BitSet explained = new BitSet();
  private long hash = HASH_START;
  private int endOfStray = -1;
  private int lastWinAt = -1;
  private boolean afterOpenText;

  ReportingLexer(Source source, ErrorReporter reporter) {
    super(new AsciiCharStream(source));
    this.text = source.text();
    this.reporter = reporter;
  }

  @Override
  public Token nextToken() {
    Interrupts.check();
    Token token = super.nextToken();
    for (; token.getType() == STRAY; token = super.nextToken()) {
      Interrupts.check();
      if (token.getStartIndex() != endOfStray) {
        report(
            ScriptCode.UNEXPECTED_CHARACTER,
            token,
            describeStray(text.codePointAt(token.getStartIndex())));
      }
      endOfStray = token.getStopIndex() + 1;
    }
    if (afterOpenText) {
      // The text swallowed the end of its line, which this token would be blamed for.
      explained.set(token.getStartIndex());
    }
    afterOpenText = token.getType() == OPEN_STRING;
    if (token.getType() == OPEN_COMMENT) {
      throw reporter.stop(
          ScriptCode.UNCLOSED_COMMENT,
          ErrorReporter.positionOf(token),
          "this comment is never closed; end it with */");
    } else if (token.getType() == OPEN_STRING) {
      report(
          ScriptCode.UNCLOSED_TEXT,
          token,
          "this text has no closing quote on its line; write \\n for a line break");
      ((WritableToken) token).setType(STRING);
    }
    if (token.getType() >= LEVEL && token.getType() <= NAME) {
      // ANTLR would cut a word from the source anew for each reader that asks for it.
      ((WritableToken) token)
          .setText(text.substring(token.getStartIndex(), token.getStopIndex() + 1));
    }
    if (token.getType() == WIN) {
      lastWinAt = token.getStartIndex();
    }
    for (int i = token.getStartIndex(); i <= token.getStopIndex(); i++) {
      hash = (hash ^ text.charAt(i)) * HASH_PRIME;
    }
    hash *= HASH_PRIME;
    return token;
  }

  /** Returns a hash of the tokens so far, which comments and layout do not affect. */
  long fingerprint() {
    return hash;
  }

  /** Returns the offset of the latest word {@code win}, or -1. */
  int lastWinAt() {
    return lastWinAt;
  }

  /** Returns whether a bad character or quote is the real cause of an error at a token. */
  boolean explainsErrorAt(Token found, int line) {
    return linesWithMistakes.get(line) || explained.get(found.getStartIndex());
  }

  private void report(ScriptCode code, Token token, String message) {
    linesWithMistakes.set(token.getLine());
    reporter.syntaxError(code, ErrorReporter.positionOf(token), message);
  }

  private static String describeStray(int c) {
    String shown =
        c == '\''
            ? "\"'\""
            : c > ' ' && c <= '~' ? "'" + (char) c + "'" : String.format(Locale.ROOT, "U+%04X", c);
    String remedy = "";
    if (c == '#') {
      remedy = "; a comment starts with //";
    } else if ("'‘’“”„«»".indexOf(c) >= 0) {
      remedy = "; text goes between straight double quotes (\")";
    } else if (Character.isDigit(c)) {
      remedy = "; a name cannot start with a digit";
    } else if (c == '&' || c == '|' || c == '!') {
      remedy = "; conditions are joined with 'and', 'or' and 'not'";
    } else if (c == '-') {
      remedy = "; a name cannot have a hyphen, and a number goes down with 'subtract 1 from NAME'";
    } else if (c == 0) {
      remedy = "; this is not text, or is UTF-16 without a byte-order mark";
    }
    return "unexpected character " + shown + remedy;
  }
}
