package dev.plover.maze.read;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The characters that occur in a grid, and those that form its outline, counted in one pass. */
final class CharacterCensus {
  /** A file that is no maze can have thousands of different characters. */
  private static final int MAX_UNKNOWN = 256;

  /** A character that has no usual or named meaning, where it first stands. */
  record UnknownCharacter(char character, Line line, int index) {}

  private final BitSet present = new BitSet();
  private final Map<Character, UnknownCharacter> unknowns = new LinkedHashMap<>();

  /** The characters, in upper case, of the first and last rows and of both ends of the others. */
  private final Multiset<Character> outline = HashMultiset.create();

  private final CharMatcher separator;
  private String firstRow = "";
  private String lastRow = "";
  private int rows;
  private boolean hasInnerSpaces;

  /** Goes through the grid. The separator between its squares is no character of it. */
  CharacterCensus(LineCursor lines, ReadOptions options, CharMatcher separator) {
    this.separator = separator;
    CharMatcher padding = separator.or(CharMatcher.whitespace());

    boolean[] met = new boolean[Character.MAX_VALUE + 1];
    for (lines.rewind(); lines.nextVisible(); ) {
      String line = lines.line();
      for (int i = nextUnmet(line, 0, met); i < line.length(); i = nextUnmet(line, i, met)) {
        char c = line.charAt(i);
        met[c] = true;
        if (!padding.matches(c)) {
          meet(c, options, lines, i);
        }
      }
      addRow(padding.trimFrom(line));
    }
    for (String row : List.of(firstRow, lastRow)) {
      padding.removeFrom(row).chars().limit(Line.MAX_LENGTH).forEach(c -> addToOutline((char) c));
    }
  }

  private static int nextUnmet(String line, int from, boolean[] met) {
    int index = from;
    while (index < line.length() && met[line.charAt(index)]) {
      index++;
    }
    return index;
  }

  private void meet(char c, ReadOptions options, LineCursor lines, int index) {
    present.set(c);
    boolean known = options.roleOf(c) != ReadOptions.Role.NONE || EndMarkers.isFloor(c);
    if (!known && unknowns.size() < MAX_UNKNOWN) {
      unknowns.putIfAbsent(Ascii.toUpperCase(c), new UnknownCharacter(c, lines.keep(), index));
    }
  }

  private void addRow(String row) {
    if (row.isEmpty()) {
      return;
    }
    hasInnerSpaces |= !separator.matches(' ') && row.indexOf(' ') >= 0;
    lastRow = row;
    if (rows++ == 0) {
      firstRow = row;
    } else {
      addToOutline(row.charAt(0));
      addToOutline(row.charAt(row.length() - 1));
    }
  }

  private void addToOutline(char c) {
    outline.add(Ascii.toUpperCase(c));
  }

  IntStream characters() {
    return present.stream();
  }

  boolean has(char c) {
    return present.get(c);
  }

  /** Returns the unknown characters in order. A letter's two cases count as one. */
  Collection<UnknownCharacter> unknowns() {
    return unknowns.values();
  }

  int rows() {
    return rows;
  }

  /** Returns whether spaces stand for squares within a row. */
  boolean hasInnerSpaces() {
    return hasInnerSpaces;
  }

  /** Returns the character, in upper case, that makes up three quarters of the outline. */
  Optional<Character> frame() {
    return outline.elementSet().stream()
        .filter(c -> 4L * outline.count(c) >= 3L * outline.size())
        .findAny();
  }

  /** Returns whether one character runs all the way round, without a gap. */
  boolean isRingOf(char c) {
    return outline.count(c) == outline.size()
        && separator.or(CharMatcher.is(c)).matchesAllOf(firstRow + lastRow);
  }

  boolean looksLikeProse() {
    return outline.elementSet().stream().filter(Character::isLetter).count() > 4
        || unknowns.size() > 8;
  }
}
