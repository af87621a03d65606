package dev.plover.maze.read;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.plover.api.support.IntList;
import dev.plover.maze.grid.Size;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The rows of a grid that has commas, semicolons, tabs or spaces between its squares. An empty
 * field is floor, but rows and columns of nothing else around the grid are padding.
 */
final class SeparatedRows implements Rows {
  private enum Separator {
    COMMA(",\"'[]{};"),
    SEMICOLON(";\""),
    TAB("\t\""),
    /** Any run of blanks, between squares none of which is blank. */
    BLANKS(" "),
    /** One space, so that a square is every other character and may itself be a space. */
    SPACE(2),
    TWO_SPACES(3),
    THREE_SPACES(4);

    /**
     * The separator, then the quotes and brackets that a spreadsheet or a program puts around
     * squares.
     */
    private final String characters;

    /** The characters from one square to the next, or 0 if that varies. */
    private final int pitch;

    Separator(String characters) {
      this.characters = characters;
      pitch = 0;
    }

    Separator(int pitch) {
      characters = " ";
      this.pitch = pitch;
    }

    boolean isBlank() {
      return characters.equals(" ");
    }
  }

  private final LineCursor lines;
  private final Separator separator;

  /** The field, and the index into the line, of each square of the present line. */
  private final IntList fields = new IntList();

  private final IntList indexes = new IntList();

  // What a first pass finds out about the lines that have squares.
  private int firstField = Integer.MAX_VALUE;
  private int lastField;
  private int firstLine;
  private int lastLine;
  private int filledRows;
  private int fewestSquares = Integer.MAX_VALUE;
  private int topSquares;
  private int bottomSquares;
  private boolean hasFloorCharacter;

  /** With a fixed pitch, the index of any square modulo that pitch. */
  private int phase = -1;

  /** Whether some row leaves a field empty between two squares. */
  private boolean blanksAreFloor;

  private SeparatedRows(LineCursor lines, Separator separator) {
    this.lines = lines;
    this.separator = separator;
  }

  /** Returns the rows if one separator stands between all squares. Most grids fail on line 1. */
  static Optional<SeparatedRows> recognize(LineCursor lines, ReadOptions options) {
    return Arrays.stream(Separator.values())
        .filter(each -> options.roleOf(each.characters.charAt(0)) == ReadOptions.Role.NONE)
        .map(each -> new SeparatedRows(lines, each))
        .filter(rows -> rows.scan() && rows.isConvincing())
        .findFirst();
  }

  CharMatcher separator() {
    return CharMatcher.anyOf(separator.characters + " ");
  }

  private boolean scan() {
    BitSet seen = new BitSet();
    for (lines.rewind(); lines.nextVisible(); ) {
      if (!split()) {
        refuseIfClearlyDelimited();
        return false;
      } else if (!fields.isEmpty()) {
        int last = fields.get(fields.size() - 1);
        firstField = Math.min(firstField, fields.get(0));
        lastField = Math.max(lastField, last);
        blanksAreFloor |= last - fields.get(0) >= fields.size();
        fewestSquares = Math.min(fewestSquares, fields.size());
        if (filledRows++ == 0) {
          firstLine = lines.number();
          topSquares = fields.size();
        }
        lastLine = lines.number();
        bottomSquares = fields.size();
        for (int i = 0; i < indexes.size(); i++) {
          seen.set(lines.line().charAt(indexes.get(i)));
        }
      }
    }
    hasFloorCharacter = seen.get('.') || (seen.get('0') && seen.get('1'));
    return filledRows > 0;
  }

  /** Among many commas, a longer field is a mistake, and no sign of another layout. */
  private void refuseIfClearlyDelimited() {
    boolean visible = separator == Separator.COMMA || separator == Separator.SEMICOLON;
    if (visible
        && lines.line().chars().filter(c -> c == separator.characters.charAt(0)).count() > 2
        && isMostlySquares()) {
      throw lines.refuse(
          MazeCode.UNEXPECTED_MAZE_CHARACTER,
          indexes.get(indexes.size() - 1),
          "expected one character for this square, and then "
              + LineCursor.name(separator.characters.charAt(0)));
    }
  }

  /** Prose has commas too, but with words between them. */
  private boolean isMostlySquares() {
    List<String> all =
        Splitter.on(separator.characters.charAt(0)).trimResults().splitToList(lines.line());
    return 2L
            * all.stream().filter(field -> field.length() == 1 || field.matches("[\\d.]+")).count()
        > all.size();
  }

  /** Spaces are also floor, so it takes more than their places to show that they separate. */
  private boolean isConvincing() {
    return width() > 1
        && switch (separator) {
          case COMMA, SEMICOLON, TAB -> true;
          case BLANKS -> hasFloorCharacter || (fewestSquares == width() && isFramed());
          case SPACE, TWO_SPACES, THREE_SPACES -> isFramed();
        };
  }

  private boolean isFramed() {
    return filledRows >= 3
        && width() >= 3
        && 3 * Math.min(topSquares, bottomSquares) >= 2 * width();
  }

  /** Finds the squares of the present line. Returns false if two of them share a field. */
  private boolean split() {
    fields.clear();
    indexes.clear();
    String line = lines.line();
    boolean delimited = !separator.isBlank();
    int field = 0;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (delimited && c == separator.characters.charAt(0)) {
        field++;
      } else if (c == ' ' || c == '\t') {
        if (!delimited && i > 0 && line.charAt(i - 1) > ' ') {
          field++;
        }
      } else if (separator.characters.indexOf(c) < 0) {
        if (separator.pitch > 0) {
          phase = phase < 0 ? i % separator.pitch : phase;
          field = i / separator.pitch;
          if (i % separator.pitch != phase) {
            return false;
          }
        }
        if (!fields.isEmpty() && fields.get(fields.size() - 1) == field) {
          return false;
        }
        fields.add(field);
        indexes.add(i);
      }
    }
    return true;
  }

  private int width() {
    return lastField - firstField + 1;
  }

  @Override
  public Size measure(Legend legend) {
    if (separator.isBlank()) {
      lines.warning(
          MazeCode.ASSUMED_SEPARATOR,
          "the spaces between the squares are taken as separators, not as floor");
    }
    blanksAreFloor = !legend.hasOwnFloor() && (blanksAreFloor || !hasFloorCharacter);
    int height = 0;
    for (lines.rewind(); nextRow(); ) {
      height++;
    }
    return lines.size(width(), height);
  }

  @Override
  public void forEach(SquareVisitor visitor) {
    lines.rewind();
    for (int row = 0; nextRow(); row++) {
      if (!blanksAreFloor && fields.size() < width()) {
        lines.error(
            MazeCode.WRONG_ROW_LENGTH,
            lines.line().stripTrailing().length(),
            "this row has " + fields.size() + " squares, but the longest has " + width());
      }
      for (int i = 0; i < fields.size(); i++) {
        int index = indexes.get(i);
        visitor.visit(row, fields.get(i) - firstField, lines.line().charAt(index), index);
      }
    }
  }

  private boolean nextRow() {
    while (lines.nextVisible() && split()) {
      if (!fields.isEmpty()
          || (blanksAreFloor && lines.number() > firstLine && lines.number() < lastLine)) {
        return true;
      }
    }
    return false;
  }
}
