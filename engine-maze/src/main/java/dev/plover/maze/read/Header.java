package dev.plover.maze.read;

import com.google.common.base.CharMatcher;
import dev.plover.maze.grid.Size;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The title and the lines of numbers that homework files have above the maze. */
final class Header {
  private static final int MAX_LINES = 10;

  /** Such as {@code 5 7}, {@code 5x7} or {@code (1, 1)}. */
  private static final Pattern NUMBERS =
      Pattern.compile("[\\s(]*\\d{1,5}(?:[\\s,;xX×()]+\\d{1,5}){0,5}[\\s,;)]*");

  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern UNDERLINE = Pattern.compile("=+|-+");
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf(" \t,;");

  private final List<Line> lines;

  private Header(List<Line> lines) {
    this.lines = lines;
  }

  /** Finds the lines at the top of a sample that are unlike those of its lower half. */
  static Header of(List<Line> sample, ReadOptions options) {
    String lastRow = sample.get(sample.size() - 1).text();
    BitSet rowCharacters = new BitSet();
    for (Line line : sample.subList(sample.size() - (sample.size() + 2) / 3, sample.size())) {
      for (char c : line.text().toCharArray()) {
        // Testing first is quicker, since nearly every character has been met.
        if (!rowCharacters.get(c)) {
          rowCharacters.set(Character.toUpperCase(c));
        }
      }
    }
    int count = 0;
    for (; count < Math.min(MAX_LINES, sample.size() - 1); count++) {
      String text = sample.get(count).text().strip();
      boolean underline =
          count > 0
              && UNDERLINE.matcher(text).matches()
              && (!rowCharacters.get(text.charAt(0))
                  || text.length() == sample.get(count - 1).text().strip().length());
      if (MovingAiReader.begins(sample.subList(count, sample.size()))
          || !(underline
              || isNumbers(text, lastRow, count == 0)
              || (isTitle(text, rowCharacters, options)
                  && !isSpoiledRow(text, lastRow, rowCharacters)))) {
        break;
      }
    }
    return new Header(sample.subList(0, count));
  }

  /** Returns whether a line is a size or the like. In a grid of digits, its shape must differ. */
  private static boolean isNumbers(String text, String row, boolean first) {
    if (!NUMBERS.matcher(text).matches()) {
      return false;
    }
    long rowNumbers = NUMBER.matcher(row).results().count();
    if (rowNumbers == 0) {
      return true;
    }
    List<Integer> numbers = numbersIn(text);
    boolean sameShape =
        numbers.size() == rowNumbers
            && (rowNumbers > 2
                || SEPARATOR.removeFrom(text).length() == SEPARATOR.removeFrom(row).length());
    boolean couldBeRow = text.matches("[01](\\W+[01])+\\W*|0.*|.*[01]{4}.*");
    // A size with a start and a goal is six numbers, but so may a row of small digits be.
    boolean couldBeSize = numbers.size() <= 4 || numbers.get(0) > 3;
    return !sameShape && couldBeSize && !(first && couldBeRow) && !text.matches("[01 ]{6,}");
  }

  /** A title has a word in it, or shares no character with the rows. A mistyped row has neither. */
  private static boolean isTitle(String text, BitSet rowCharacters, ReadOptions options) {
    Set<Character> letters = new HashSet<>();
    boolean word = false;
    boolean sharesCharacters = false;
    boolean afterLetter = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean inRows =
          options.roleOf(c) == ReadOptions.Role.WALL
              || (rowCharacters.get(Character.toUpperCase(c)) && !options.isMark(c));
      boolean letter = Character.isLetter(c) && !inRows;
      if (letter) {
        letters.add(Character.toUpperCase(c));
      }
      word |= letter && afterLetter;
      afterLetter = letter;
      sharesCharacters |= inRows && !SEPARATOR.matches(c);
    }
    String visible = SEPARATOR.removeFrom(text);
    boolean mostlyLetters =
        2 * visible.chars().filter(Character::isLetter).count() >= visible.length();
    boolean unlikeRows =
        !sharesCharacters && mostlyLetters && visible.chars().distinct().count() > 1;
    return letters.stream().anyMatch(letter -> !options.isMark(letter))
        && ((word && letters.size() >= 3) || unlikeRows);
  }

  /** A word in a row of the right shape is a mistake to report, not a title to skip. */
  private static boolean isSpoiledRow(String text, String row, BitSet rowCharacters) {
    long squares =
        SEPARATOR
            .removeFrom(text)
            .chars()
            .map(Character::toUpperCase)
            .filter(rowCharacters::get)
            .count();
    CharMatcher delimiter = CharMatcher.anyOf(",;");
    int delimiters = delimiter.countIn(row);
    return delimiters > 0
        ? delimiter.countIn(text) == delimiters && 2 * squares > delimiters
        : text.length() == row.strip().length() && 2 * squares > text.length();
  }

  private static List<Integer> numbersIn(String text) {
    return NUMBER.matcher(text).results().map(found -> Integer.valueOf(found.group())).toList();
  }

  int size() {
    return lines.size();
  }

  /** Says that the lines were skipped, and whether a size among them disagrees with the maze. */
  void report(LineCursor cursor, Size size) {
    if (lines.isEmpty()) {
      return;
    }
    cursor.warning(
        MazeCode.HEADER_SKIPPED,
        lines.get(0),
        lines.get(0).indent(),
        (lines.size() == 1 ? "this line is" : "the first " + lines.size() + " lines are")
            + " taken as a header, and skipped");
    lines.stream()
        .filter(line -> NUMBERS.matcher(line.text().strip()).matches())
        .findFirst()
        .filter(line -> disagrees(numbersIn(line.text()), size))
        .ifPresent(
            line ->
                cursor.warning(
                    MazeCode.HEADER_SIZE_MISMATCH,
                    line,
                    line.indent(),
                    "if this is the size, it is wrong: the maze is "
                        + size.width()
                        + " wide and "
                        + size.height()
                        + " high"));
  }

  private static boolean disagrees(List<Integer> numbers, Size size) {
    if (numbers.size() != 2) {
      return false;
    }
    int a = numbers.get(0);
    int b = numbers.get(1);
    // A size can count the cells of a maze whose walls are drawn as squares, or the reverse.
    return !hasSides(size, a, b)
        && !hasSides(size, 2 * a + 1, 2 * b + 1)
        && !hasSides(size, a / 2, b / 2);
  }

  private static boolean hasSides(Size size, int a, int b) {
    return (size.width() == a && size.height() == b) || (size.width() == b && size.height() == a);
  }
}
