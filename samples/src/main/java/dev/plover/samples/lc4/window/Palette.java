package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;

/** The window's colors, each for the light theme and the dark. */
enum Palette {
  BACKGROUND(0xFFFFFF, 0x1E1F22),
  CHROME(0xF2F3F5, 0x2B2D30),
  BORDER(0xD5D8DE, 0x43454A),
  TEXT(0x1F2328, 0xD4D6DB),
  MUTED(0x6A717B, 0x8E939C),
  ACCENT(0x0B62C9, 0x6CB0FF),
  GO(0x1A7F37, 0x62C073),
  ERROR(0xCF222E, 0xFF7B72),
  WARNING(0x9A6700, 0xE3B341),
  CHANGED(0xA84300, 0xFFB86B),
  CHANGED_FILL(0xFFE9CC, 0x4D3719),
  CURRENT_FILL(0xC9E3FF, 0x264A73),
  CURRENT_LINE_FILL(0xEBF4FF, 0x232F3E),
  CALLER_FILL(0xDDF3E0, 0x263D2B),
  ERROR_FILL(0xFFE3E1, 0x4E2628),
  WARNING_FILL(0xFFF5C7, 0x433A1B),
  SELECTION(0xDADFE8, 0x3F434B),
  KEYWORD(0x0033B3, 0xE09A72),
  LITERAL(0x0A7A1B, 0x7FBF88),
  NUMBER(0x0F6E8C, 0x4DC2CE),
  DIRECTIVE(0x8A2A9B, 0xCF8BD0);

  private final int light;
  private final int dark;

  Palette(int light, int dark) {
    this.light = light;
    this.dark = dark;
  }

  /** Returns the color in the theme that is in use. */
  Color color() {
    return new Color(FlatLaf.isLafDark() ? dark : light);
  }

  String css(boolean inDark) {
    return String.format("#%06X", inDark ? dark : light);
  }
}
