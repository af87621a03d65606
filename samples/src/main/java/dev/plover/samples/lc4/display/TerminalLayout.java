package dev.plover.samples.lc4.display;

import dev.plover.api.lc4.Frame;
import java.util.ArrayList;
import java.util.List;

/** Shares a terminal between the picture and the console, giving the picture what it can use. */
record TerminalLayout(int columns, int rows) {
  private static final int MIN_CONSOLE_ROWS = 4;
  private static final int MIN_CONSOLE_COLUMNS = 30;
  private static final String GAP = "  ";

  /** Returns one string for every row of the terminal. */
  List<String> compose(HalfBlockRenderer blocks, Frame frame, ConsoleText console) {
    int width = pictureWidth();
    List<String> screen = new ArrayList<>(blocks.draw(frame, width));
    int pictureRows = screen.size();
    boolean beside = width > widthAbove();
    while (screen.size() < rows) {
      screen.add(beside ? " ".repeat(width) : "");
    }
    int firstRow = beside ? 0 : pictureRows;
    // The last column stays empty, since writing in it makes some terminals scroll.
    int textWidth = Math.max(1, columns - 1 - (beside ? width + GAP.length() : 0));
    List<String> text = console.lastRows(rows - firstRow, textWidth);
    for (int i = 0; i < text.size(); i++) {
      screen.set(firstRow + i, beside ? screen.get(i) + GAP + text.get(i) : text.get(i));
    }
    return screen;
  }

  int pictureWidth() {
    return Math.max(
        widthAbove(), HalfBlockRenderer.widthWithin(columns - MIN_CONSOLE_COLUMNS, rows));
  }

  private int widthAbove() {
    return HalfBlockRenderer.widthWithin(columns, rows - MIN_CONSOLE_ROWS);
  }
}
