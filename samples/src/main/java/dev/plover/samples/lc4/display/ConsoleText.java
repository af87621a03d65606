package dev.plover.samples.lc4.display;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The latest console text, as a teletype would have left it on the page. */
public final class ConsoleText {
  private static final int CAPACITY = 1 << 14;
  private static final int TAB_STOP = 8;

  private final StringBuilder text = new StringBuilder();
  private int lineStart;
  private int cursor;

  public void append(String printed) {
    for (int i = 0; i < printed.length(); i++) {
      put(printed.charAt(i));
    }
    if (text.length() > 2 * CAPACITY) {
      int dropped = text.length() - CAPACITY;
      text.delete(0, dropped);
      lineStart = Math.max(0, lineStart - dropped);
      cursor = Math.max(0, cursor - dropped);
    }
  }

  private void put(char c) {
    switch (c) {
      case '\n' -> {
        text.append(c);
        lineStart = text.length();
        cursor = lineStart;
      }
      case '\r' -> cursor = lineStart;
      case '\b' -> {
        // Programs written for PennSim's console send a backspace alone and expect it to erase.
        if (cursor > lineStart && cursor-- == text.length()) {
          text.setLength(cursor);
        }
      }
      case '\t' -> {
        do {
          put(' ');
        } while ((cursor - lineStart) % TAB_STOP != 0);
      }
      default -> {
        if (!Character.isISOControl(c)) {
          text.setLength(Math.max(text.length(), cursor + 1));
          text.setCharAt(cursor++, c);
        }
      }
    }
  }

  boolean endsMidLine() {
    return lineStart < text.length();
  }

  /** Returns at most the last {@code count} rows, with long lines wrapped. */
  List<String> lastRows(int count, int width) {
    List<String> rows = new ArrayList<>();
    for (int end = text.length(); end >= 0 && rows.size() < count; ) {
      int start = text.lastIndexOf("\n", end - 1) + 1;
      int row = Math.max(0, end - start - 1) / width;
      for (; row >= 0 && rows.size() < count; row--) {
        rows.add(text.substring(start + row * width, Math.min(end, start + (row + 1) * width)));
      }
      end = start - 1;
    }
    Collections.reverse(rows);
    return rows;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
