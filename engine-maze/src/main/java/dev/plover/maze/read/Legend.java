package dev.plover.maze.read;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.plover.api.InvalidInputException;
import dev.plover.maze.read.Census.Stranger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Says which characters of a grid are solid. Where the host has not named the wall, it is worked
 * out from a {@link Census}: the usual wall if that occurs, or else the character that frames the
 * grid, or else the only one that could be a wall.
 */
final class Legend {
  /** What stands for floor in grids that use neither spaces nor dots for it. */
  private static final CharMatcher OTHER_FLOOR = CharMatcher.anyOf("0Oo-_·░");

  /** The usual marks that are also seen as walls. */
  private static final CharMatcher SPARE_LETTER = CharMatcher.anyOf("ABFG");

  private static final int MAX_LISTED = 8;

  private final LineCursor lines;
  private final ReadOptions options;
  private final Census census;
  private final BitSet solid = new BitSet();

  /** The strangers that have not been taken as the wall. */
  private final List<Stranger> strangers;

  Legend(LineCursor lines, ReadOptions options, Census census) {
    this.lines = lines;
    this.options = options;
    this.census = census;
    strangers = new ArrayList<>(census.strangers());
    decide();
  }

  static boolean isUsualWall(char c) {
    return c == '#' || c == '█';
  }

  boolean isSolid(char c) {
    return solid.get(c);
  }

  /** Returns whether floor has a character of its own, so that no editor can have dropped any. */
  boolean hasOwnFloor() {
    return !strangers.isEmpty() && !census.hasInnerSpaces();
  }

  /** Returns whether the solid squares are such as a solver marks its route with. */
  boolean mayBeRoute() {
    return options.wall() == null && (solid.get('*') || solid.get('+'));
  }

  /** Says which character was taken as the wall, unless it is the usual or the named one. */
  void reportWall() {
    if (options.wall() == null && !solid.isEmpty() && !isUsualWall(wall())) {
      String name = isBoxDrawing() ? "each box character" : LineCursor.name(wall());
      lines.warning(
          MazeCode.ASSUMED_WALL, name + " is taken as a solid square (--wall names the wall)");
    }
  }

  private void decide() {
    Character named = options.wall();
    IntPredicate usual = c -> isUsualWall((char) c) && !options.isMark((char) c);
    if (named != null) {
      takeAsWall(c -> options.roleOf((char) c) == ReadOptions.Role.WALL);
      if (solid.isEmpty()) {
        throw lines.refuse(
            MazeCode.AMBIGUOUS_WALL,
            "--wall names " + LineCursor.name(named) + ", which is not in this grid");
      }
      takeStrangersAsFloor();
    } else if (census.characters().anyMatch(usual)) {
      takeAsWall(usual);
      // Stars are otherwise a route, but no route is a closed ring.
      if (census.isRingOf('*')) {
        throw ambiguity(List.of('*', wall()));
      }
      refuseStrangers();
    } else if (isBoxDrawing()) {
      takeAsWall(c -> BoxCharacters.contains((char) c));
      refuseStrangers();
    } else {
      census
          .frame()
          .filter(this::canFrame)
          .or(this::onlyCandidate)
          .ifPresent(
              wall -> takeAsWall(c -> Ascii.toUpperCase((char) c) == Ascii.toUpperCase(wall)));
      if (strangers.size() != 1 || !OTHER_FLOOR.matches(strangers.get(0).character())) {
        refuseStrangers();
      }
      takeStrangersAsFloor();
    }
  }

  private boolean canFrame(char c) {
    if (strangerCharacters().stream().anyMatch(each -> Ascii.toUpperCase(each) == c)) {
      return !isLikelyFloor(c);
    } else if (c == '*' || c == '+') {
      return !options.isMark(c);
    }
    boolean spareLetter =
        SPARE_LETTER.matches(c) && options.start() == null && options.goal() == null;
    return strangers.isEmpty()
        && census.rows() >= 3
        && (spareLetter || (c == '.' && census.hasInnerSpaces()));
  }

  /** A nought or a dash is a wall only where it is the one stranger, and the floor is plain. */
  private boolean isLikelyFloor(char c) {
    return OTHER_FLOOR.matches(c)
        && (strangers.size() > 1 || !(census.hasInnerSpaces() || census.has('.')));
  }

  private Optional<Character> onlyCandidate() {
    List<Character> characters =
        strangers.isEmpty()
            ? Stream.of('*', '+').filter(c -> census.has(c) && !options.isMark(c)).toList()
            : strangerCharacters();
    List<Character> candidates = characters.stream().filter(c -> !isLikelyFloor(c)).toList();
    // Some courses write 1 for a wall, and some 0.
    boolean binary = characters.contains('0') && characters.contains('1');
    if (!characters.isEmpty() && (candidates.size() != 1 || binary)) {
      throw ambiguity(characters);
    }
    return candidates.stream().findAny();
  }

  private InvalidInputException ambiguity(List<Character> candidates) {
    if (census.looksLikeProse() && !strangers.isEmpty()) {
      return refuseAtStranger(
          MazeCode.UNKNOWN_MAZE_FORMAT,
          "this is not a maze in a known format: a drawing of walls, a grid of squares, mms num or"
              + " Moving AI; if it is a grid, name its wall with --wall");
    }
    return lines.refuse(
        MazeCode.AMBIGUOUS_WALL,
        "cannot tell "
            + (candidates.size() == 1 ? "whether " : "which of ")
            + list(candidates)
            + " is the wall; name it with --wall");
  }

  private boolean isBoxDrawing() {
    return census.characters().filter(c -> BoxCharacters.contains((char) c)).count() > 1;
  }

  private char wall() {
    return (char) solid.nextSetBit(0);
  }

  private void takeAsWall(IntPredicate wall) {
    census.characters().filter(wall).forEach(solid::set);
    strangers.removeIf(stranger -> solid.get(stranger.character()));
  }

  private void takeStrangersAsFloor() {
    List<Character> floor = strangerCharacters();
    boolean binary =
        floor.equals(List.of(wall() == '0' ? '1' : '0')) && (wall() == '0' || wall() == '1');
    if (!floor.isEmpty() && !binary) {
      lines.warning(
          MazeCode.ASSUMED_FLOOR,
          strangers.get(0).line(),
          strangers.get(0).index(),
          list(floor)
              + (floor.size() == 1 ? " is" : " are")
              + " taken as floor (--start-char and --goal-char name the marks)");
    }
  }

  private void refuseStrangers() {
    if (!strangers.isEmpty()) {
      throw refuseAtStranger(
          MazeCode.UNEXPECTED_MAZE_CHARACTER,
          "unexpected "
              + list(strangerCharacters())
              + " in a grid of "
              + LineCursor.name(wall())
              + "; name a mark with --start-char or --goal-char, or name the wall with --wall to make"
              + " all else floor");
    }
  }

  private InvalidInputException refuseAtStranger(MazeCode code, String message) {
    return lines.refuse(code, strangers.get(0).line(), strangers.get(0).index(), message);
  }

  private List<Character> strangerCharacters() {
    return strangers.stream().map(Stranger::character).toList();
  }

  private static String list(List<Character> characters) {
    String shown =
        characters.stream().limit(MAX_LISTED).map(LineCursor::name).collect(joining(", "));
    return characters.size() > MAX_LISTED ? shown + " and more" : shown;
  }
}
