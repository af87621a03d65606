package dev.plover.maze.read;

import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.MutableLayout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import java.util.List;

/** Reads micromouse text and mms maps: alternate lines of posts and of cells. */
final class WallReader {
  private final LineCursor lines;
  private final EndMarkers marks;
  private final Size size;
  private final MutableLayout layout;

  /** The characters from one post to the next: four as a rule, but some files are narrower. */
  private final int pitch;

  private WallReader(LineCursor lines, ReadOptions options, Size size, int pitch) {
    this.lines = lines;
    this.marks = new EndMarkers(lines, options);
    this.size = size;
    this.layout = MutableLayout.closed(size);
    this.pitch = pitch;
  }

  /** Returns whether some first lines start with a post, and have a wall of the usual kind. */
  static boolean begins(List<Line> sample) {
    String top = sample.get(0).text().strip();
    return !top.isEmpty()
        && isPost(top.charAt(0))
        && !top.contains("_")
        && (top.contains("-") || (sample.size() > 1 && sample.get(1).text().contains("|")));
  }

  /** Returns whether some first lines have only the usual characters, and no mark in a gap. */
  static boolean isPlain(List<Line> sample, ReadOptions options) {
    // A table, since a chain of tests on walls and gaps that alternate at random is slow.
    boolean[] fitsAnywhere = new boolean[128];
    for (char c = 0; c < fitsAnywhere.length; c++) {
      fitsAnywhere[c] = c == '-' || c == '|' || EndMarkers.isFloor(c);
    }
    for (int i = 0; i < sample.size(); i++) {
      String text = sample.get(i).text().strip();
      for (int at = 0; at < text.length(); at++) {
        char c = text.charAt(at);
        boolean inCell = i % 2 == 1 && at > 0 && at < text.length() - 1;
        if ((c >= fitsAnywhere.length || !fitsAnywhere[c])
            && !(inCell ? options.isMark(c) : isPost(c))) {
          return false;
        }
      }
    }
    return begins(sample) && !sample.get(0).text().contains(" - ");
  }

  private static boolean isPost(char c) {
    return c == 'o' || c == 'O' || c == '+' || c == '.';
  }

  static Grid read(LineCursor lines, ReadOptions options) {
    lines.nextVisible();
    int margin = lines.indent();
    String top = lines.line().strip();
    int pitch = 1;
    while (pitch < top.length() && !isPost(top.charAt(pitch))) {
      pitch++;
    }
    if (pitch == 1 || (top.length() - 1) % pitch != 0) {
      throw lines.refuse(
          MazeCode.UNEVEN_POSTS,
          margin + top.length() - 1,
          "the top wall must be evenly spaced posts, with one at each end, such as o---o---o");
    }
    int count = 1;
    int last = lines.number();
    for (; lines.nextVisible(); count++) {
      last = lines.number();
    }
    Size size = lines.size((top.length() - 1) / pitch, Math.max(1, count / 2));
    lines.rewind();
    WallReader reader = new WallReader(lines, options, size, pitch);
    for (int i = 0; i < count && lines.nextVisible(); i++) {
      reader.readLine(i, margin);
    }
    lines.throwIfErrors();
    if (count < 3 || count % 2 == 0) {
      throw lines.refuse(
          MazeCode.WRONG_ROW_COUNT, "the maze ends on line " + last + " without its bottom wall");
    }
    return reader.marks.placeBetweenWalls(
        reader.layout.toLayout(/* thinWalls= */ true), /* formatHasMarks= */ true);
  }

  private void readLine(int position, int topMargin) {
    boolean postLine = position % 2 == 0;
    int width = size.width() * pitch + 1;
    int margin = Math.min(topMargin, lines.indent());
    String text = lines.picture(margin, width);
    if (postLine ? text.indexOf('|') >= 0 : text.indexOf('-') >= 0) {
      throw lines.refuse(
          MazeCode.WRONG_ROW_COUNT,
          margin,
          "expected a line of " + (postLine ? "posts" : "cells") + " here; is a line missing?");
    }
    // A line of cells can end early only at a gap in the outer wall.
    if (text.length() > width || (postLine && text.length() < width)) {
      throw lines.refuse(
          MazeCode.WRONG_ROW_LENGTH,
          margin + Math.min(text.length(), width),
          "this line is " + text.length() + " characters long, but the top wall is " + width);
    }
    String padded = text + " ".repeat(width - text.length());
    if (postLine) {
      readPosts(padded, position / 2, margin);
    } else {
      readCells(padded, position / 2, margin);
    }
  }

  /** Reads the walls to the north of a row, which may be the row past the last. */
  private void readPosts(String text, int row, int margin) {
    for (int at = 0; at < text.length(); at += pitch) {
      // Some files leave out the post in the middle of the goal.
      if (!isPost(text.charAt(at)) && text.charAt(at) != ' ') {
        lines.unexpected(margin + at, text.charAt(at), "a post, 'o' or '+'");
      }
      if (at + 1 < text.length() && isGap(text, at + 1, margin)) {
        if (row == 0 || row == size.height()) {
          marks.gap(size.index(Math.max(0, row - 1), at / pitch), lines::keep, margin + at + 1);
        } else {
          layout.open(size.index(row, at / pitch), Sides.NORTH);
        }
      }
    }
  }

  private boolean isGap(String text, int from, int margin) {
    boolean wall = text.charAt(from) == '-';
    for (int at = from; at < from + pitch - 1; at++) {
      char c = text.charAt(at);
      if (wall ? c != '-' : c != ' ' && c != '*') {
        lines.unexpected(margin + at, c, "all '-' or all spaces between two posts");
        break;
      }
    }
    return !wall;
  }

  private void readCells(String text, int row, int margin) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      int column = at / pitch;
      if (at % pitch != 0) {
        if (!marks.accept(c, size.index(row, column), margin + at)) {
          lines.unexpected(margin + at, c, "a space, 'S' or 'G' inside a cell");
        }
      } else if (c != ' ' && c != '*') {
        if (c != '|') {
          lines.unexpected(margin + at, c, "'|' or a space between two cells");
        }
      } else if (column == 0 || column == size.width()) {
        marks.gap(size.index(row, Math.max(0, column - 1)), lines::keep, margin + at);
      } else {
        layout.open(size.index(row, column), Sides.WEST);
      }
    }
  }
}
