package dev.plover.api.support;

import dev.plover.api.Source;

/** The limits that more than one module enforces. */
public final class Limits {
  /** The length of a C, assembly or game-script source. */
  public static final int SOURCE_LENGTH = 16 << 20;

  /** The depth of expressions, blocks, includes, macros and scripts. */
  public static final int NESTING = 200;

  /** The diagnostics kept from one input. */
  public static final int DIAGNOSTICS = 100;

  /** The cells of a maze that is drawn, or written to one string. */
  private static final int DRAWN_CELLS = 10_000_000;

  private Limits() {}

  /** Refuses a source longer than {@link #SOURCE_LENGTH}. */
  public static void checkLength(Source source) {
    if (source.text().length() > SOURCE_LENGTH) {
      throw CommonCode.TOO_LARGE.exception(source.name(), "the source is over the limit of 16 MiB");
    }
  }

  /** Refuses a maze of more than {@link #DRAWN_CELLS} cells. */
  public static void checkDrawable(String sourceName, int width, int height) {
    if ((long) width * height > DRAWN_CELLS) {
      throw CommonCode.TOO_LARGE.exception(
          sourceName, "the maze is over the limit of 10 million cells for a drawing");
    }
  }
}
