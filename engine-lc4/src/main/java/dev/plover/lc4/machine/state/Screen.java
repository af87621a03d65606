package dev.plover.lc4.machine.state;

import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.VIDEO;

import dev.plover.api.lc4.Frame;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A copy of video memory. Immutable, so successive screens share the pages that are unchanged. */
public final class Screen implements Frame {
  private static final int PAGE = 1 << Memory.PAGE_BITS;
  private static final int PAGES = WIDTH * HEIGHT / PAGE;

  static final Screen BLANK = of(new char[WIDTH * HEIGHT]);

  private final char[][] pages;

  Screen(char[][] pages) {
    this.pages = pages;
  }

  /** Returns a screen of the given words, row by row. */
  public static Screen of(char[] words) {
    return startingAt(words, 0);
  }

  static Screen showing(Memory memory) {
    return startingAt(memory.system, (VIDEO - OS_DATA) / PAGE);
  }

  private static Screen startingAt(char[] words, int firstPage) {
    char[][] pages = new char[PAGES][];
    for (int page = 0; page < PAGES; page++) {
      pages[page] = copyOfPage(words, firstPage + page);
    }
    return new Screen(pages);
  }

  static char[] copyOfPage(char[] words, int page) {
    return Arrays.copyOfRange(words, page * PAGE, (page + 1) * PAGE);
  }

  /** Returns a new array of the pages, which themselves must not be changed. */
  char[][] pages() {
    return pages.clone();
  }

  public char[] copyOfWords() {
    char[] words = new char[WIDTH * HEIGHT];
    for (int page = 0; page < PAGES; page++) {
      System.arraycopy(pages[page], 0, words, page * PAGE, PAGE);
    }
    return words;
  }

  @Override
  public int pixel(int x, int y) {
    if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT) {
      throw new IllegalArgumentException(
          "(" + x + ", " + y + ") is off the screen, which is " + WIDTH + " by " + HEIGHT);
    }
    int index = y * WIDTH + x;
    return pages[index / PAGE][index % PAGE] & 0x7FFF;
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
    for (int page = 0; page < PAGES; page++) {
      char[] words = pages[page];
      char[] others = that.pages[page];
      for (int i = Arrays.mismatch(words, others); i >= 0 && i < PAGE; i++) {
        if (((words[i] ^ others[i]) & 0x7FFF) != 0) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (char word : copyOfWords()) {
      hash = 31 * hash + (word & 0x7FFF);
    }
    return hash;
  }
}
