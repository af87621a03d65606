package dev.plover.maze.read;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.plover.api.InvalidInputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Says which characters of a grid are solid. Where the host has not named the wall, it is worked
 * out from the characters that occur, and from which of them forms the grid's outline.
 */
final class Legend {
  /** What stands for floor in grids that use neither spaces nor dots for it. */
  private static final String OTHER_FLOORS = "0O-_·░";

  private static final int MAX_LISTED = 8;

  private record Occurrence(char character, Line line, int index) {}

  private final LineCursor lines;
  private final ReadOptions options;
  private final BitSet present = new BitSet();

  /** The characters that have no usual meaning, in upper case, each where it first stands. */
  private final Map<Character, Occurrence> strangers = new LinkedHashMap<>();

  /** The characters, in upper case, of the first and last rows and of both ends of the others. */
  private final Multiset<Character> outline = HashMultiset.create();

  private final BitSet solid = new BitSet();
  private int rows;
  private boolean hasInnerSpaces;
  private boolean hasOwnFloor;

  /** Whether the first and last rows are both stars from end to end. */
  private boolean starsAtBothEnds;

  private Legend(LineCursor lines, ReadOptions options) {
    this.lines = lines;
    this.options = options;
  }

  static boolean isUsualWall(char c) {
    return c == '#' || c == '█';
  }

  /** Goes through the grid once. The separator between its squares is no character of it. */
  static Legend of(LineCursor lines, ReadOptions options, CharMatcher separator) {
    Legend legend = new Legend(lines, options);
    legend.survey(separator);
    legend.decide();
    return legend;
  }

  boolean isSolid(char c) {
    return solid.get(c);
  }

  /** Returns whether floor has a character of its own, so that no editor can have dropped any. */
  boolean hasOwnFloor() {
    return hasOwnFloor;
  }

  /** Returns whether the solid squares are such as a solver marks its route with. */
  boolean mayBeRoute() {
    return options.wall() == null && (solid.get('*') || solid.get('+'));
  }

  /** Says which character was taken as the wall, unless it is the usual or the named one. */
  void reportWall() {
    int wall = solid.nextSetBit(0);
    if (options.wall() == null && wall >= 0 && !isUsualWall((char) wall)) {
      String name = isBoxDrawing() ? "each box character" : LineCursor.name((char) wall);
      lines.warning(
          MazeCode.ASSUMED_WALL, name + " is taken as a solid square (--wall names the wall)");
    }
  }

  private void survey(CharMatcher separator) {
    CharMatcher padding = separator.or(CharMatcher.whitespace());
    String first = "";
    String last = "";
    for (lines.rewind(); lines.nextVisible(); ) {
      String line = lines.line();
      for (int i = 0; i < line.length(); i++) {
        char c = line.charAt(i);
        if (!present.get(c) && !padding.matches(c)) {
          meet(c, i);
        }
      }
      String row = padding.trimFrom(line);
      if (!row.isEmpty()) {
        hasInnerSpaces |= !separator.matches(' ') && row.indexOf(' ') >= 0;
        addToOutline(
            rows++ == 0 ? row : "" + row.charAt(0) + row.charAt(row.length() - 1), padding);
        first = first.isEmpty() ? row : first;
        last = row;
      }
    }
    addToOutline(last, padding);
    starsAtBothEnds = separator.or(CharMatcher.is('*')).matchesAllOf(first + last);
  }

  private void meet(char c, int index) {
    present.set(c);
    if (options.roleOf(c) == ReadOptions.Role.NONE
        && !EndMarkers.isFloor(c)
        && strangers.size() <= 2 * Byte.MAX_VALUE) {
      strangers.putIfAbsent(Ascii.toUpperCase(c), new Occurrence(c, lines.keep(), index));
    }
  }

  private void addToOutline(String squares, CharMatcher padding) {
    for (int i = 0; i < Math.min(squares.length(), Line.MAX_LENGTH); i++) {
      if (!padding.matches(squares.charAt(i))) {
        outline.add(Ascii.toUpperCase(squares.charAt(i)));
      }
    }
  }

  private void decide() {
    Character named = options.wall();
    if (named != null) {
      takeAsWall(c -> options.roleOf((char) c) == ReadOptions.Role.WALL);
      if (solid.isEmpty()) {
        throw lines.refuse(
            MazeCode.AMBIGUOUS_WALL,
            "--wall names " + LineCursor.name(named) + ", which is not in this grid");
      }
      takeRestAsFloor();
    } else if (present.stream().anyMatch(c -> isUsualWall((char) c) && !options.isMark((char) c))) {
      takeAsWall(c -> isUsualWall((char) c) && !options.isMark((char) c));
      // No route is a closed ring.
      if (starsAtBothEnds && outline.count('*') == outline.size()) {
        throw ambiguity(List.of('*', (char) solid.nextSetBit(0)));
      }
      refuseStrangers();
    } else if (isBoxDrawing()) {
      takeAsWall(c -> BoxCharacters.contains((char) c));
      refuseStrangers();
    } else {
      guessWall().ifPresent(wall -> takeAsWall(c -> Ascii.toUpperCase((char) c) == wall));
      if (strangers.size() > 1
          || !CharMatcher.anyOf(OTHER_FLOORS)
              .matchesAllOf(Joiner.on("").join(strangers.keySet()))) {
        refuseStrangers();
      }
      takeRestAsFloor();
    }
  }

  private Optional<Character> guessWall() {
    Optional<Character> frame =
        outline.elementSet().stream()
            .filter(c -> 4L * outline.count(c) >= 3L * outline.size())
            .findAny();
    if (frame.isPresent() && canFrame(frame.get())) {
      return frame;
    }
    // Without a frame, a character is the wall only if nothing else could be.
    List<Character> candidates = new ArrayList<>(strangers.keySet());
    if (candidates.isEmpty()) {
      Stream.of('*', '+')
          .filter(c -> present.get(c) && !options.isMark(c))
          .forEach(candidates::add);
    } else if (!candidates.contains('1')) {
      // Some courses write 1 for a wall and some 0, but beside an X, an O or a dash is floor.
      candidates.removeIf(c -> strangers.size() == 2 && OTHER_FLOORS.indexOf(c) >= 0);
    }
    if (candidates.size() > 1
        || (candidates.isEmpty() && !strangers.isEmpty())
        || candidates.contains('0')) {
      throw ambiguity(candidates.size() > 1 ? candidates : List.copyOf(strangers.keySet()));
    }
    return candidates.stream().findAny();
  }

  private boolean canFrame(char c) {
    if (strangers.containsKey(c)) {
      // An outline of these is as likely to be open ground around the walls.
      return OTHER_FLOORS.indexOf(c) < 0
          || (strangers.size() == 1 && (hasInnerSpaces || present.get('.')));
    } else if (c == '*' || c == '+') {
      return !options.isMark(c);
    }
    boolean spareLetter =
        "ABFG".indexOf(c) >= 0 && options.start() == null && options.goal() == null;
    return strangers.isEmpty() && rows >= 3 && (spareLetter || (c == '.' && hasInnerSpaces));
  }

  private InvalidInputException ambiguity(List<Character> candidates) {
    if (outline.elementSet().stream().filter(Character::isLetter).count() > 4
        || strangers.size() > MAX_LISTED) {
      Occurrence first = strangers.values().stream().findFirst().orElse(null);
      if (first != null) {
        return lines.refuse(
            MazeCode.UNKNOWN_MAZE_FORMAT,
            first.line(),
            first.index(),
            "this is not a maze in a known format: a drawing of walls, a grid of squares, mms num or"
                + " Moving AI; if it is a grid, name its wall with --wall");
      }
    }
    return lines.refuse(
        MazeCode.AMBIGUOUS_WALL,
        "cannot tell "
            + (candidates.size() == 1 ? "whether " : "which of ")
            + list(candidates)
            + " is the wall; name it with --wall");
  }

  private boolean isBoxDrawing() {
    return present.stream().filter(c -> BoxCharacters.contains((char) c)).count() > 1;
  }

  private void takeAsWall(IntPredicate wall) {
    present.stream().filter(wall).forEach(solid::set);
    strangers.values().removeIf(stranger -> solid.get(stranger.character()));
  }

  private void takeRestAsFloor() {
    hasOwnFloor = !strangers.isEmpty() && !hasInnerSpaces;
    boolean binary =
        strangers.size() == 1
            && (solid.get('0')
                ? strangers.containsKey('1')
                : solid.get('1') && strangers.containsKey('0'));
    if (!strangers.isEmpty() && !binary) {
      Occurrence first = strangers.values().iterator().next();
      lines.warning(
          MazeCode.ASSUMED_FLOOR,
          first.line(),
          first.index(),
          list(strangers.keySet())
              + (strangers.size() == 1 ? " is" : " are")
              + " taken as floor (--start-char and --goal-char name the marks)");
    }
  }

  private void refuseStrangers() {
    if (!strangers.isEmpty()) {
      Occurrence first = strangers.values().iterator().next();
      throw lines.refuse(
          MazeCode.UNEXPECTED_MAZE_CHARACTER,
          first.line(),
          first.index(),
          "unexpected "
              + list(strangers.keySet())
              + " in a grid of "
              + LineCursor.name((char) solid.nextSetBit(0))
              + "; name a mark with --start-char or --goal-char, or name the wall with --wall to make"
              + " all else floor");
    }
  }

  private String list(Collection<Character> characters) {
    String shown =
        characters.stream()
            .limit(MAX_LISTED)
            .map(c -> LineCursor.name(strangers.containsKey(c) ? strangers.get(c).character() : c))
            .collect(joining(", "));
    return characters.size() > MAX_LISTED ? shown + " and more" : shown;
  }
}
