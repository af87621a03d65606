package dev.plover.lc4.machine.state;

import static dev.plover.lc4.isa.MemoryMap.DEVICES;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.VIDEO;

import dev.plover.api.lc4.Frame;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A copy of video memory. Immutable. */
public final class Screen implements Frame {
  static final Screen BLANK = new Screen(new char[WIDTH * HEIGHT]);

  private final char[] words;

  private Screen(char[] words) {
    this.words = words;
  }

  /** Returns a screen of the given words, row by row. */
  public static Screen of(char[] words) {
    return new Screen(Arrays.copyOf(words, WIDTH * HEIGHT));
  }

  static Screen showing(Memory memory) {
    return new Screen(Arrays.copyOfRange(memory.system, VIDEO - OS_DATA, DEVICES - OS_DATA));
  }

  public char[] copyOfWords() {
    return words.clone();
  }

  @Override
  public int pixel(int x, int y) {
    if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT) {
      throw new IllegalArgumentException(
          "(" + x + ", " + y + ") is off the screen, which is " + WIDTH + " by " + HEIGHT);
    }
    return words[y * WIDTH + x] & 0x7FFF;
  }

  @Override
  public int rgb(int x, int y) {
    int pixel = pixel(x, y);
    return widen(pixel >> 10) << 16 | widen((pixel >> 5) & 0x1F) << 8 | widen(pixel & 0x1F);
  }

  /** Repeats the top bits, so that 31 becomes 255 and white is white. */
  private static int widen(int channel) {
    return channel << 3 | channel >> 2;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Screen that)) {
      return false;
    }
    for (int i = Arrays.mismatch(words, that.words); i >= 0 && i < words.length; i++) {
      if (((words[i] ^ that.words[i]) & 0x7FFF) != 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (char word : words) {
      hash = 31 * hash + (word & 0x7FFF);
    }
    return hash;
  }
}
