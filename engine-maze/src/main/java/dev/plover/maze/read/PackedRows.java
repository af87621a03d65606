package dev.plover.maze.read;

import dev.plover.maze.grid.Size;

/**
 * The rows of a grid that has one character to a square.
 *
 * <p>A space is floor, so blanks around the picture may be floor or mere padding. They are taken as
 * padding on a side where both corners are solid, since the picture then has a frame there.
 */
final class PackedRows implements Rows {
  private final LineCursor lines;

  // What a first pass finds out about the lines that are not blank.
  private int firstLine;
  private int lastLine;
  private String top = "";
  private String bottom = "";
  private int leastIndent = Integer.MAX_VALUE;
  private int shortest = Integer.MAX_VALUE;
  private int visibleEnd;

  private int margin;
  private int width;
  private boolean framed;
  private boolean blanksAreFloor;
  private boolean dotsAreFloor;

  PackedRows(LineCursor lines) {
    this.lines = lines;
  }

  @Override
  public Size measure(Legend legend) {
    scan();
    blanksAreFloor = !legend.hasOwnFloor();
    dotsAreFloor = legend.hasDottedFloor();
    boolean leftFrame = !blanksAreFloor || hasCornersAt(leastIndent, legend);
    boolean rightFrame = !blanksAreFloor || hasCornersAt(visibleEnd - 1, legend);
    margin = leftFrame || top.startsWith("\t") ? leastIndent : 0;
    width = (rightFrame ? visibleEnd : Math.max(visibleEnd, shortest)) - margin;
    framed = leftFrame || rightFrame;
    int height = 0;
    String previous = "";
    for (lines.rewind(); lines.next(); ) {
      if (isRow()) {
        height++;
        previous = lines.line();
      } else if (framed && isBetweenRows() && height > 2 && lines.number() == firstLine + height) {
        warnIfMazeEnds(previous, legend);
      } else if (!framed && isBetweenRows()) {
        lines.warning(
            MazeCode.BLANK_ROW_SKIPPED,
            0,
            "this blank line is skipped; fill it with '.' if it is a row of floor");
      }
    }
    return lines.size(width, height);
  }

  /** The first blank line, under a row that is all but solid, may part two mazes. */
  private void warnIfMazeEnds(String rowAbove, Legend legend) {
    if (rowAbove.strip().chars().filter(c -> legend.isSolid((char) c)).count() >= width - 1
        && lastLine - lines.number() > 2
        && width > 4) {
      lines.warning(
          MazeCode.BLANK_ROW_SKIPPED,
          0,
          "this blank line is skipped; if a second maze follows it, give that a file of its own");
    }
  }

  private void scan() {
    for (lines.rewind(); lines.nextVisible(); ) {
      String line = lines.line();
      if (firstLine == 0) {
        firstLine = lines.number();
        top = line;
      }
      lastLine = lines.number();
      bottom = line;
      leastIndent = Math.min(leastIndent, lines.indent());
      int tab = line.indexOf('\t', lines.indent());
      shortest = Math.min(shortest, tab < 0 ? line.length() : tab);
      // A line with tabs is at least this long, whatever their size.
      visibleEnd = Math.max(visibleEnd, line.stripTrailing().length());
    }
  }

  @Override
  public void forEach(SquareVisitor visitor) {
    int row = 0;
    for (lines.rewind(); lines.next(); ) {
      if (isRow()) {
        // What a short row lacks is floor whose spaces an editor dropped.
        String text = lines.picture(margin, width);
        if (!blanksAreFloor && text.strip().length() < width) {
          lines.error(
              MazeCode.WRONG_ROW_LENGTH,
              margin + text.length(),
              "this row has " + text.strip().length() + " squares, but the longest has " + width);
        } else if (dotsAreFloor && framed && text.length() < width) {
          lines.warning(
              MazeCode.ASSUMED_FLOOR,
              margin + text.length(),
              "this row has "
                  + text.length()
                  + " squares of "
                  + width
                  + "; the rest are taken as floor");
        }
        for (int column = 0; column < text.length(); column++) {
          visitor.visit(row, column, text.charAt(column), margin + column);
        }
        row++;
      }
    }
  }

  private boolean hasCornersAt(int index, Legend legend) {
    return index < top.length()
        && index < bottom.length()
        && legend.isSolid(top.charAt(index))
        && legend.isSolid(bottom.charAt(index));
  }

  private boolean isRow() {
    String line = lines.line();
    return !line.isBlank()
        || (blanksAreFloor && line.length() >= margin + width && (isBetweenRows() || !framed));
  }

  private boolean isBetweenRows() {
    return lines.number() > firstLine && lines.number() < lastLine;
  }
}
