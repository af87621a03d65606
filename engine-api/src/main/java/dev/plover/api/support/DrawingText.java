package dev.plover.api.support;

import java.util.regex.Pattern;

/** The text of an SVG or DOT file, which refuses to grow past a limit. */
final class DrawingText {
  /** Control characters, unpaired surrogates and noncharacters, which XML cannot hold. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\\n\\t]]");

  private final String sourceName;
  private final int maxMebibytes;
  private final StringBuilder text = new StringBuilder();

  DrawingText(String sourceName, int maxMebibytes) {
    this.sourceName = sourceName;
    this.maxMebibytes = maxMebibytes;
  }

  /** Replaces each character that a drawing cannot show with U+FFFD. */
  static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll("\uFFFD");
  }

  DrawingText append(String piece) {
    Interrupts.check();
    if ((long) text.length() + piece.length() > (long) maxMebibytes << 20) {
      throw CommonCode.TOO_LARGE.exception(
          sourceName,
          "too large to draw: the picture is over the limit of " + maxMebibytes + " MiB");
    }
    text.append(piece);
    return this;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
