package dev.plover.samples.lc4.window;

import org.jspecify.annotations.Nullable;

/**
 * How one cell of a table looks.
 *
 * @param indent how many levels it is moved to the right
 */
record Cell(String text, Palette ink, Palette fill, @Nullable Glyph icon, int indent) {
  static Cell of(String text) {
    return new Cell(text, Palette.TEXT, Palette.BACKGROUND, /* icon= */ null, /* indent= */ 0);
  }

  static Cell muted(String text) {
    return of(text).in(Palette.MUTED);
  }

  Cell in(Palette color) {
    return new Cell(text, color, fill, icon, indent);
  }

  Cell on(Palette color) {
    return new Cell(text, ink, color, icon, indent);
  }

  Cell after(Glyph glyph, int levels) {
    return new Cell(text, ink, fill, glyph, levels);
  }

  Cell markedIf(boolean changed) {
    return changed ? in(Palette.CHANGED).on(Palette.CHANGED_FILL) : this;
  }
}
