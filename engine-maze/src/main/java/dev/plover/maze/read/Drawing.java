package dev.plover.maze.read;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.plover.api.support.Interrupts;
import dev.plover.maze.grid.Sides;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A picture of thin walls that is held whole, with the style and the width of cell that fit it.
 * Positions are a line {@code y} of the picture, and a character {@code x} after its margin.
 */
final class Drawing {
  private static final int MAX_PITCH = 6;

  /** The width of a cell in an mms map, which is the only one that any character may draw. */
  private static final int MMS_PITCH = 4;

  /** Where the walls stand on the lines. */
  enum Style {
    /** Lines of posts and lines of cells in turn, in any characters. */
    LATTICE,
    /** A line for each row: {@code |} between cells, and {@code _} for the wall under one. */
    UNDERSCORES,
    /** Box characters on lines of posts alone. Their arms are the walls between the lines. */
    JUNCTIONS
  }

  /** A character that does not fit, and what would. */
  record Misfit(Line line, int index, String expected) {}

  private final List<Line> lines;
  private final ReadOptions options;
  private final Style style;
  private final int margin;
  private final int span;
  private final int pitch;

  /** The characters of the outer wall. A dot or a star elsewhere is the mark of a route. */
  private final BitSet outer = new BitSet();

  private Drawing(List<Line> lines, ReadOptions options, Style style, int pitch) {
    this.lines = lines;
    this.options = options;
    this.style = style;
    this.pitch = pitch;
    margin = lines.stream().mapToInt(Line::indent).min().orElseThrow();
    // The top of an underscore drawing can overhang its right wall.
    int end =
        lines.stream()
            .skip(style == Style.UNDERSCORES ? 1 : 0)
            .mapToInt(line -> line.text().stripTrailing().length())
            .max()
            .orElse(0);
    span = end - margin - 1;
    for (int x = 1; x < span; x++) {
      if (x % pitch != 0) {
        outer.set(at(0, x));
      }
    }
    for (int y = 1; y < lines.size(); y += 2) {
      outer.set(at(y, 0));
    }
  }

  /** Returns the drawing that some first lines, or all, are part of. */
  static Optional<Drawing> recognize(List<Line> lines, ReadOptions options) {
    return candidates(lines, options).filter(drawing -> drawing.misfit().isEmpty()).findFirst();
  }

  /** Returns the readings that suit the characters and the width, widest cells first. */
  static Stream<Drawing> candidates(List<Line> lines, ReadOptions options) {
    if (lines.size() < 2) {
      return Stream.empty();
    }
    String top = lines.get(0).text();
    if (top.contains("_") && lines.get(1).text().contains("|") && !hasPostLines(lines)) {
      return readings(lines, options, Style.UNDERSCORES, 2, MAX_PITCH);
    } else if (top.chars().anyMatch(c -> BoxCharacters.contains((char) c))) {
      return readings(
          lines, options, hasCellLines(lines) ? Style.LATTICE : Style.JUNCTIONS, 2, MAX_PITCH);
    }
    long inks =
        lines.stream()
            .limit(3)
            .flatMapToInt(line -> line.text().chars())
            .filter(c -> " \t.*".indexOf(c) < 0 && !options.isMark((char) c))
            .distinct()
            .count();
    if (inks > 1) {
      // Any grid of squares with posts at its even places would fit cells one character wide.
      return readings(lines, options, Style.LATTICE, top.contains("-") ? 2 : 3, MAX_PITCH)
          .filter(drawing -> drawing.at(0, 0) != drawing.at(0, 1) || drawing.isBeyondChance())
          .filter(drawing -> !drawing.hasOnlyPostsOnTop());
    }
    // Walls of one character are a grid's, unless they fit mms too well for that to be chance.
    return readings(lines, options, Style.LATTICE, MMS_PITCH, MMS_PITCH)
        .filter(Drawing::isBeyondChance);
  }

  /** No maze lacks its whole top wall: such "posts" are the squares of a widely spaced grid. */
  private boolean hasOnlyPostsOnTop() {
    return options.format() == null
        && width() > 2
        && IntStream.range(0, width()).noneMatch(column -> hasNorthWall(0, column));
  }

  /** A single row or column of cells is fitted by many a small grid. */
  boolean isBeyondChance() {
    return options.format() != null || (width() > 1 && height() > 1);
  }

  private static Stream<Drawing> readings(
      List<Line> lines, ReadOptions options, Style style, int minPitch, int maxPitch) {
    return IntStream.iterate(maxPitch, pitch -> pitch >= minPitch, pitch -> pitch - 1)
        .mapToObj(pitch -> new Drawing(lines, options, style, pitch))
        .filter(
            drawing ->
                drawing.span > 0 && drawing.span % drawing.pitch == 0 && drawing.height() > 0);
  }

  private static boolean hasPostLines(List<Line> lines) {
    return lines.size() > 2
        && IntStream.range(0, lines.size())
            .allMatch(y -> !lines.get(y).text().contains(y % 2 == 0 ? "|" : "_"));
  }

  /** Returns whether every other line is free of horizontal walls. */
  private static boolean hasCellLines(List<Line> lines) {
    return IntStream.iterate(1, y -> y < lines.size(), y -> y + 2)
        .flatMap(y -> lines.get(y).text().chars())
        .noneMatch(
            c ->
                BoxCharacters.reaches((char) c, Sides.EAST)
                    || BoxCharacters.reaches((char) c, Sides.WEST));
  }

  Style style() {
    return style;
  }

  int pitch() {
    return pitch;
  }

  int width() {
    return span / pitch;
  }

  int height() {
    return style == Style.LATTICE ? (lines.size() - 1) / 2 : lines.size() - 1;
  }

  Line line(int y) {
    return lines.get(y);
  }

  int indexOf(int x) {
    return margin + x;
  }

  char at(int y, int x) {
    String text = lines.get(y).text();
    return margin + x < text.length() && text.charAt(margin + x) != '\t'
        ? text.charAt(margin + x)
        : ' ';
  }

  /** Returns the line of the walls to the north of a row, which may be the row past the last. */
  int lineAbove(int row) {
    return style == Style.LATTICE ? 2 * row : row;
  }

  /** Returns the line of the walls between the cells of a row. */
  int lineOf(int row) {
    return lineAbove(row) + 1;
  }

  boolean hasNorthWall(int row, int column) {
    return inkAbove(row, column) > 0;
  }

  /** The column may be the one past the last. */
  boolean hasWestWall(int row, int column) {
    char c = at(lineOf(row), column * pitch);
    return switch (style) {
      case LATTICE -> isInk(c);
      case UNDERSCORES -> c == '|';
      case JUNCTIONS ->
          BoxCharacters.reaches(c, Sides.NORTH)
              || BoxCharacters.reaches(at(row, column * pitch), Sides.SOUTH);
    };
  }

  private int inkAbove(int row, int column) {
    int ink = 0;
    for (int x = column * pitch + 1; x < (column + 1) * pitch; x++) {
      ink += isInk(at(lineAbove(row), x)) ? 1 : 0;
    }
    return ink;
  }

  private boolean isInk(char c) {
    return c != ' ' && !options.isMark(c) && (outer.get(c) || (c != '.' && c != '*'));
  }

  /** Returns each character that draws a wall, once. Posts are no walls. */
  String wallCharacters() {
    BitSet found = new BitSet();
    for (int y = 0; y < lines.size(); y++) {
      for (int x = 0; x <= span; x++) {
        if ((x % pitch == 0) == (y % 2 == 1) && isInk(at(y, x))) {
          found.set(at(y, x));
        }
      }
    }
    return found.stream().mapToObj(Character::toString).collect(joining());
  }

  /** Returns whether this has the usual walls, and marks only inside its cells. */
  boolean isPlain() {
    return style == Style.LATTICE
        && CharMatcher.anyOf("-|").matchesAllOf(wallCharacters())
        && !lines.get(0).text().contains(" - ")
        && IntStream.range(0, lines.size())
            .noneMatch(
                y ->
                    IntStream.rangeClosed(0, span)
                        .anyMatch(x -> (y % 2 == 0 || x % pitch == 0) && options.isMark(at(y, x))));
  }

  /** Returns the first character that cannot stand where it does. */
  Optional<Misfit> misfit() {
    for (int y = 0; y < lines.size(); y++) {
      Interrupts.check();
      int tab = lines.get(y).text().stripTrailing().indexOf('\t', margin);
      if (tab >= 0) {
        return Optional.of(new Misfit(lines.get(y), tab, "spaces, since its width is unknown"));
      }
      for (int x = 0; x <= span; x++) {
        String expected = expectationAt(y, x);
        if (expected != null) {
          return Optional.of(new Misfit(lines.get(y), margin + x, expected));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns what should stand at a position, or null if what stands there fits. */
  private @Nullable String expectationAt(int y, int x) {
    char c = at(y, x);
    boolean atPost = x % pitch == 0;
    if (options.isMark(c)) {
      return fitsMark(y, x) ? null : "a mark to be inside a cell, or in a gap of the outer wall";
    }
    return switch (style) {
      case LATTICE -> {
        if (y % 2 == 1) {
          yield atPost || !isInk(c) ? null : "a space or a mark inside a cell";
        }
        yield (atPost ? fitsPost(y, x) : fitsWall(y / 2, x))
            ? null
            : "a whole wall, or none, between two posts";
      }
      case UNDERSCORES -> {
        boolean fits =
            atPost
                ? "|_ .,*+".indexOf(c) >= 0
                : (c == '_' || !isInk(c)) && (fitsWall(y, x) || hasMark(y, x / pitch));
        yield fits
            ? null
            : atPost
                ? "'|', '_' or a space between two cells"
                : "all '_' or all spaces under a cell";
      }
      case JUNCTIONS ->
          fitsJunction(y, x) ? null : "a box character whose lines meet those of its neighbors";
    };
  }

  private boolean fitsMark(int y, int x) {
    boolean atPost = x % pitch == 0;
    boolean onSide = x == 0 || x == span;
    boolean atEnd = y == 0 || y == lines.size() - 1;
    return switch (style) {
      case LATTICE ->
          y % 2 == 1 ? !atPost || onSide : !atPost && atEnd && inkAbove(y / 2, x / pitch) == 0;
      case UNDERSCORES -> !atPost || (onSide && y > 0);
      case JUNCTIONS -> !atPost && atEnd;
    };
  }

  /** Box drawings leave out posts at will. In others, a wall that ends at no post is a grid's. */
  private boolean fitsPost(int y, int x) {
    return at(y, x) != ' '
        || BoxCharacters.contains(at(0, pitch))
        || !((x > 0 && isInk(at(y, x - 1)))
            || isInk(at(y, x + 1))
            || (y > 0 && isInk(at(y - 1, x))));
  }

  /** An mms map may draw a wall by its middle alone. */
  private boolean fitsWall(int row, int x) {
    int y = lineAbove(row);
    int ink = inkAbove(row, x / pitch);
    char middle = at(y, x - x % pitch + pitch / 2);
    boolean middleOnly =
        style == Style.LATTICE
            && pitch == MMS_PITCH
            && ink == 1
            && isInk(middle)
            && middle != at(0, 0);
    return (ink == 0 || ink == pitch - 1 || middleOnly) && !isUpright(at(y, x));
  }

  private boolean fitsJunction(int y, int x) {
    char c = at(y, x);
    if (x % pitch != 0) {
      return (c == ' ' || BoxCharacters.contains(c)) && fitsWall(y, x);
    }
    return c == ' ' || BoxCharacters.contains(c);
  }

  private static boolean isUpright(char c) {
    return c == '|'
        || BoxCharacters.reaches(c, Sides.NORTH)
        || BoxCharacters.reaches(c, Sides.SOUTH);
  }

  private boolean hasMark(int y, int column) {
    return IntStream.range(column * pitch + 1, (column + 1) * pitch)
        .anyMatch(x -> options.isMark(at(y, x)));
  }
}
