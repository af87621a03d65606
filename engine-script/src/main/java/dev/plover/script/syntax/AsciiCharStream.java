package dev.plover.script.syntax;

import dev.plover.api.Source;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/**
 * Shows the lexer each character outside ASCII as an ASCII one of the same class. ANTLR caches its
 * decisions for ASCII alone, and this way columns count UTF-16 units, as diagnostics do.
 */
final class AsciiCharStream implements CharStream {
  private static final char LETTER = 'Z';
  private static final char NAME_PART = '\u007F';
  private static final char OTHER = '?';

  private final Source source;
  private final String text;
  private int index;

  AsciiCharStream(Source source) {
    this.source = source;
    this.text = source.text();
  }

  @Override
  public int LA(int offset) {
    int at = index + (offset > 0 ? offset - 1 : offset);
    if (at < 0 || at >= text.length()) {
      return EOF;
    }
    char c = text.charAt(at);
    if ((c >= ' ' && c <= '~') || c == '\n') {
      return c;
    }
    return classOf(
        Character.isLowSurrogate(c) ? text.codePointBefore(at + 1) : text.codePointAt(at));
  }

  private static char classOf(int c) {
    if (Character.isLetter(c)) {
      return LETTER;
    } else if (Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || c == 0xFEFF
        || c == 0x200B) {
      return ' ';
    }
    boolean continuesName =
        Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
    return continuesName ? NAME_PART : OTHER;
  }

  @Override
  public String getText(Interval interval) {
    return text.substring(interval.a, Math.min(interval.b + 1, text.length()));
  }

  @Override
  public void consume() {
    index++;
  }

  @Override
  public int mark() {
    return -1;
  }

  @Override
  public void release(int marker) {}

  @Override
  public int index() {
    return index;
  }

  @Override
  public void seek(int position) {
    index = position;
  }

  @Override
  public int size() {
    return text.length();
  }

  @Override
  public String getSourceName() {
    return source.name();
  }
}
