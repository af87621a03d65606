package dev.plover.samples.wordle;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** Reads the tiles back from a screenshot, by the homework's geometry and colours. */
final class Board {
  static final int BLACK = 0x0000;
  static final int WHITE = 0x7FFF;

  private static final int TILE = 18;
  private static final Map<Integer, Character> MARKS =
      Map.of(0x4E74, '?', 0x2129, '-', 0x7F60, 'Y', 0x2EE1, 'G', BLACK, ' ', WHITE, ' ');

  private final BufferedImage image;

  Board(Path screenshot) throws IOException {
    image = ImageIO.read(screenshot.toFile());
  }

  /** Returns a pixel as the machine holds it, with five bits to a channel. */
  int pixel(int x, int y) {
    int rgb = image.getRGB(x, y);
    return (rgb >> 19 & 31) << 10 | (rgb >> 11 & 31) << 5 | (rgb >> 3 & 31);
  }

  /** Returns the rows that have tiles, in the console's marks, with ? for an unscored tile. */
  List<String> rows() {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < 6; row++) {
      StringBuilder marks = new StringBuilder();
      for (int column = 0; column < 5; column++) {
        marks.append(MARKS.get(pixel(left(column), top(row))));
      }
      rows.add(marks.toString());
    }
    return rows.stream().filter(marks -> !marks.isBlank()).toList();
  }

  /**
   * Returns a tile's white pixels as #, a line to a row, and checks that the rest is one colour.
   */
  String letter(int row, int column) {
    int colour = pixel(left(column), top(row));
    StringBuilder picture = new StringBuilder();
    for (int y = 0; y < TILE; y++) {
      for (int x = 0; x < TILE; x++) {
        int pixel = pixel(left(column) + x, top(row) + y);
        assertThat(pixel).isIn(colour, WHITE);
        picture.append(pixel == WHITE ? '#' : '.');
      }
      picture.append('\n');
    }
    return picture.toString();
  }

  private static int left(int column) {
    return 14 + 20 * column;
  }

  private static int top(int row) {
    return 2 + 20 * row;
  }
}
