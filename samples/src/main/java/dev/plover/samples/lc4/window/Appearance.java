package dev.plover.samples.lc4.window;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.FlatSystemProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.plover.api.support.text.VisibleText;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The theme and the scale of all text. */
final class Appearance {
  private static final float[] ZOOM_STEPS = {
    0.5f, 0.7f, 0.85f, 1, 1.15f, 1.3f, 1.5f, 1.75f, 2, 2.5f, 3, 4
  };

  /** Fonts in which 0 and O, and 1 and l, can be told apart, from each kind of system. */
  private static final List<String> CODE_FONTS =
      List.of("Menlo", "Consolas", "DejaVu Sans Mono", "Liberation Mono");

  private static final String CODE_FONT =
      CODE_FONTS.stream()
          .filter(name -> new Font(name, Font.PLAIN, 1).getFamily(Locale.ROOT).equals(name))
          .findFirst()
          .orElse(Font.MONOSPACED);

  private Appearance() {}

  static void install(boolean dark, int zoomPercent) {
    // Its native code only decorates windows, and would be unpacked into a temporary folder.
    System.setProperty(FlatSystemProperties.USE_NATIVE_LIBRARY, "false");
    setDark(dark);
    UIScale.setSupportedZoomFactors(ZOOM_STEPS);
    UIScale.setZoomFactor(zoomPercent / 100f);
  }

  static void setDark(boolean dark) {
    FlatLaf theme = dark ? new FlatDarkLaf() : new FlatLightLaf();
    String border = Palette.BORDER.css(dark);
    theme.setExtraDefaults(
        Map.of(
            "@background",
            Palette.CHROME.css(dark),
            "@componentBackground",
            Palette.BACKGROUND.css(dark),
            "@foreground",
            Palette.TEXT.css(dark),
            "SplitPane.background",
            border,
            "SplitPane.dividerSize",
            "3",
            "SplitPaneDivider.style",
            "plain",
            "TabbedPane.tabHeight",
            "26",
            "TabbedPane.tabInsets",
            "2,10,2,10",
            "TableHeader.height",
            "20",
            "TableHeader.bottomSeparatorColor",
            border));
    FlatLaf.setup(theme);
  }

  /** Returns the font of code and values, at the present scale. */
  static Font codeFont() {
    return new Font(CODE_FONT, Font.PLAIN, UIScale.scale(12));
  }

  /** Returns a user's text in a form that Swing will not take for HTML. */
  static String plain(String text) {
    return (text.startsWith("<") ? "\u200B" : "") + VisibleText.of(text);
  }

  static Graphics2D smooth(Graphics graphics) {
    Graphics2D copy = (Graphics2D) graphics.create();
    copy.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    copy.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    copy.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    return copy;
  }
}
