package dev.plover.lc4.c.preprocess;

import dev.plover.api.Source;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.report.Position;
import org.jspecify.annotations.Nullable;

/** A source's characters after trigraphs are replaced and continued lines are joined. */
final class SourceReader {
  static final int END = -1;

  private static final String TRIGRAPHS = "=/'()!<>-";
  private static final String REPLACEMENTS = "#\\^[]|{}~";

  private static final int CHARACTERS_BETWEEN_CHECKS = 1024;

  private final Source source;
  private final String text;
  private int offset;
  private int line = 1;
  private int lineStart;
  private int current;
  private int width;
  private Position.@Nullable Renumbering renumbering;

  SourceReader(Source source) {
    this.source = source;
    this.text = source.text();
    decode();
  }

  int current() {
    return current;
  }

  Position position() {
    return new Position(source, line, offset - lineStart + 1, "", renumbering);
  }

  void renumber(String fileName, int presumedLine) {
    renumbering = new Position.Renumbering(fileName, presumedLine - line);
  }

  void advance() {
    // Comments and skipped groups give no tokens, so nothing else would look.
    if (offset % CHARACTERS_BETWEEN_CHECKS == 0) {
      Interrupts.check();
    }
    offset += width;
    if (current == '\n') {
      line++;
      lineStart = offset;
    }
    decode();
  }

  /** Returns the character after the current one. */
  int following() {
    int savedOffset = offset;
    int savedLine = line;
    int savedLineStart = lineStart;
    advance();
    int next = current;
    offset = savedOffset;
    line = savedLine;
    lineStart = savedLineStart;
    decode();
    return next;
  }

  /** Decodes the character at the offset, first passing any backslashes that end a line. */
  private void decode() {
    while (offset < text.length()) {
      current = text.charAt(offset);
      width = 1;
      if (current == '?' && text.startsWith("??", offset) && offset + 2 < text.length()) {
        int trigraph = TRIGRAPHS.indexOf(text.charAt(offset + 2));
        if (trigraph >= 0) {
          current = REPLACEMENTS.charAt(trigraph);
          width = 3;
        }
      }
      if (current != '\\') {
        return;
      }
      int after = offset + width;
      while (after < text.length() && isBlank(text.charAt(after))) {
        after++;
      }
      if (after == text.length() || text.charAt(after) != '\n') {
        return;
      }
      offset = after + 1;
      lineStart = offset;
      line++;
    }
    current = END;
    width = 0;
  }

  /** Besides C's own: no-break spaces, a stray byte-order mark, and DOS's end-of-file mark. */
  static boolean isBlank(int c) {
    return c == ' '
        || c == '\t'
        || c == '\f'
        || c == 0x0B
        || c == 0x1A
        || (c >= 0xA0 && (c == 0xFEFF || Character.isSpaceChar(c)));
  }
}
