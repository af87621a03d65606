package dev.plover.samples.lc4.display;

import dev.plover.api.lc4.Frame;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws a frame as colored text: each cell is two pixels, one the foreground of an upper half block
 * and the other its background.
 */
final class HalfBlockRenderer {
  private static final char UPPER_HALF = '\u2580';

  private final boolean trueColor;

  /** Without true color, pixels are rounded to the 256-color palette's cube. */
  HalfBlockRenderer(boolean trueColor) {
    this.trueColor = trueColor;
  }

  static HalfBlockRenderer forThisTerminal() {
    // Few terminals announce true color, but all except Apple's show it or round it themselves.
    boolean isAppleTerminal = "Apple_Terminal".equals(System.getenv("TERM_PROGRAM"));
    return new HalfBlockRenderer(!isAppleTerminal || System.getenv("COLORTERM") != null);
  }

  /** Returns how many rows of text a picture of this width takes. */
  static int rowsFor(int width) {
    return (width * Frame.HEIGHT / Frame.WIDTH + 1) / 2;
  }

  /** Returns the width of the largest picture that fits. */
  static int widthWithin(int columns, int rows) {
    int width = Math.min(columns, 2 * rows * Frame.WIDTH / Frame.HEIGHT);
    // Enlarging by a fraction would only blur it.
    return width > Frame.WIDTH ? width - width % Frame.WIDTH : Math.max(width, 0);
  }

  static boolean isBlank(Frame frame) {
    for (int y = 0; y < Frame.HEIGHT; y++) {
      for (int x = 0; x < Frame.WIDTH; x++) {
        if (frame.rgb(x, y) != 0) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns the rows of the picture, each of which leaves the terminal's colors reset. */
  List<String> draw(Frame frame, int width) {
    int rows = rowsFor(width);
    List<String> picture = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      StringBuilder text = new StringBuilder();
      int lastUpper = -1;
      int lastLower = -1;
      for (int x = 0; x < width; x++) {
        int upper = average(frame, x, 2 * row, width, 2 * rows);
        int lower = average(frame, x, 2 * row + 1, width, 2 * rows);
        if (upper != lastUpper) {
          appendColor(text, "38", upper);
        }
        if (lower != lastLower) {
          appendColor(text, "48", lower);
        }
        text.append(UPPER_HALF);
        lastUpper = upper;
        lastLower = lower;
      }
      picture.add(text.append("\033[0m").toString());
    }
    return picture;
  }

  /** Averages the pixels under one of a scaled picture's, so that thin lines do not vanish. */
  private static int average(Frame frame, int x, int y, int width, int height) {
    int left = x * Frame.WIDTH / width;
    int top = y * Frame.HEIGHT / height;
    int across = Math.max(1, (x + 1) * Frame.WIDTH / width - left);
    int count = across * Math.max(1, (y + 1) * Frame.HEIGHT / height - top);
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int i = 0; i < count; i++) {
      int rgb = frame.rgb(left + i % across, top + i / across);
      red += rgb >> 16;
      green += (rgb >> 8) & 0xFF;
      blue += rgb & 0xFF;
    }
    return (red / count) << 16 | (green / count) << 8 | (blue / count);
  }

  private void appendColor(StringBuilder text, String layer, int rgb) {
    int red = rgb >> 16;
    int green = (rgb >> 8) & 0xFF;
    int blue = rgb & 0xFF;
    text.append("\033[").append(layer);
    if (trueColor) {
      text.append(";2;").append(red).append(';').append(green).append(';').append(blue);
    } else {
      text.append(";5;").append(16 + 36 * level(red) + 6 * level(green) + level(blue));
    }
    text.append('m');
  }

  /** The cube's six levels are 0, 95, 135, 175, 215 and 255. */
  private static int level(int channel) {
    return channel < 48 ? 0 : Math.max(1, (channel - 35) / 40);
  }
}
