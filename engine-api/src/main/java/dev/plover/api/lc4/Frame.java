package dev.plover.api.lc4;

/** One picture of the video display. Immutable; frames with the same pixels are equal. */
public interface Frame {
  /** The number of columns. */
  int WIDTH = 128;

  /** The number of rows. */
  int HEIGHT = 124;

  /**
   * Returns a pixel as the program wrote it: five bits each of red, green and blue, blue lowest.
   * The origin is at the top left.
   *
   * @throws IllegalArgumentException if the position is off the screen
   */
  int pixel(int x, int y);

  /**
   * Returns a pixel as {@code 0xRRGGBB}.
   *
   * @throws IllegalArgumentException if the position is off the screen
   */
  int rgb(int x, int y);
}
