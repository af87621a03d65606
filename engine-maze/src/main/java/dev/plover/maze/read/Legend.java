package dev.plover.maze.read;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.plover.api.InvalidInputException;
import dev.plover.maze.read.CharacterCensus.UnknownCharacter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Says which characters of a grid are solid. Where the host has not named the wall, it is worked
 * out from a {@link CharacterCensus}: the usual wall if that occurs, or else the character that
 * frames the grid, or else the only one that could be a wall.
 */
final class Legend {
  // The kinds of square other than plain floor, which is 0.
  static final byte SOLID = 1;
  static final byte MARK = 2;

  /** What stands for floor in grids that use neither spaces nor dots for it. */
  private static final CharMatcher OTHER_FLOOR = CharMatcher.anyOf("0Oo-_·░□⬜");

  /** The usual marks that are also seen as walls. */
  private static final CharMatcher SPARE_LETTER = CharMatcher.anyOf("ABFG");

  private static final int MAX_LISTED = 8;

  private final LineCursor lines;
  private final ReadOptions options;
  private final CharacterCensus census;
  private final BitSet solid = new BitSet();

  /** The unknown characters that have not been taken as the wall. */
  private final List<UnknownCharacter> unknowns;

  Legend(LineCursor lines, ReadOptions options, CharacterCensus census) {
    this.lines = lines;
    this.options = options;
    this.census = census;
    unknowns = new ArrayList<>(census.unknowns());
    decide();
  }

  static boolean isUsualWall(char c) {
    return c == '#' || c == '█';
  }

  boolean isSolid(char c) {
    return solid.get(c);
  }

  /** Returns the kind of square that each character stands for. */
  byte[] kindsByCharacter() {
    byte[] kinds = new byte[Character.MAX_VALUE + 1];
    census.characters().filter(c -> options.isMark((char) c)).forEach(c -> kinds[c] = MARK);
    solid.stream().forEach(c -> kinds[c] = SOLID);
    return kinds;
  }

  /** Returns whether floor has a character of its own, so that no editor can have dropped any. */
  boolean hasOwnFloor() {
    return !unknowns.isEmpty() && (!census.hasInnerSpaces() || isBinary());
  }

  /** Returns whether floor is written as dots, which no editor drops from the end of a row. */
  boolean hasDottedFloor() {
    return census.has('.') && !isSolid('.') && !census.hasInnerSpaces();
  }

  private boolean isBinary() {
    List<Character> floor = unknownCharacters();
    return (wall() == '1' && floor.equals(List.of('0')))
        || (wall() == '0' && floor.equals(List.of('1')));
  }

  private boolean hasPlainFloor() {
    return census.hasInnerSpaces() || census.has('.');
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
      takeUnknownsAsFloor();
    } else if (census.characters().anyMatch(usual)) {
      takeAsWall(usual);
      // Stars are otherwise a route, but no route is a closed ring.
      if (census.isRingOf('*')) {
        throw ambiguity(List.of('*', wall()));
      }
      // Among spaces or dots, an O is more likely a mark that needs naming.
      if (hasPlainFloor() || !isOnlyUnknownFloor()) {
        refuseUnknowns();
      }
      takeUnknownsAsFloor();
    } else if (isBoxDrawing()) {
      takeAsWall(c -> BoxCharacters.contains((char) c));
      refuseUnknowns();
    } else {
      census
          .frame()
          .filter(this::canFrame)
          .or(this::onlyCandidate)
          .ifPresent(
              wall -> takeAsWall(c -> Ascii.toUpperCase((char) c) == Ascii.toUpperCase(wall)));
      if (!isOnlyUnknownFloor()) {
        refuseUnknowns();
      }
      takeUnknownsAsFloor();
    }
  }

  private boolean isOnlyUnknownFloor() {
    return unknowns.size() == 1 && OTHER_FLOOR.matches(unknowns.get(0).character());
  }

  private boolean canFrame(char c) {
    if (unknownCharacters().stream().anyMatch(each -> Ascii.toUpperCase(each) == c)) {
      return !isLikelyFloor(c);
    } else if (c == '*' || c == '+') {
      return !options.isMark(c);
    }
    boolean spareLetter =
        SPARE_LETTER.matches(c) && options.start() == null && options.goal() == null;
    return unknowns.isEmpty()
        && census.rows() >= 3
        && (spareLetter || (c == '.' && census.hasInnerSpaces()));
  }

  /**
   * A zero or a dash is a wall only where it is the one unknown character, and the floor is plain.
   */
  private boolean isLikelyFloor(char c) {
    return OTHER_FLOOR.matches(c) && (unknowns.size() > 1 || !hasPlainFloor());
  }

  private Optional<Character> onlyCandidate() {
    List<Character> characters =
        unknowns.isEmpty()
            ? Stream.of('*', '+').filter(c -> census.has(c) && !options.isMark(c)).toList()
            : unknownCharacters();
    List<Character> candidates = characters.stream().filter(c -> !isLikelyFloor(c)).toList();
    // Some courses write 1 for a wall, and some 0.
    boolean binary = characters.contains('0') && characters.contains('1');
    if (!characters.isEmpty() && (candidates.size() != 1 || binary)) {
      throw ambiguity(characters);
    }
    return candidates.stream().findAny();
  }

  private InvalidInputException ambiguity(List<Character> candidates) {
    if (census.looksLikeProse() && !unknowns.isEmpty()) {
      return refuseAtFirstUnknown(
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
    unknowns.removeIf(unknown -> solid.get(unknown.character()));
  }

  private void takeUnknownsAsFloor() {
    List<Character> floor = unknownCharacters();
    if (!floor.isEmpty() && !isBinary()) {
      lines.warning(
          MazeCode.ASSUMED_FLOOR,
          unknowns.get(0).line(),
          unknowns.get(0).index(),
          list(floor)
              + (floor.size() == 1 ? " is" : " are")
              + " taken as floor (--start-char and --goal-char name the marks)");
    }
  }

  private void refuseUnknowns() {
    if (unknowns.size() > 1 && !hasPlainFloor()) {
      // One of them is the floor, and only the others are at fault.
      unknowns.stream()
          .filter(unknown -> OTHER_FLOOR.matches(unknown.character()))
          .findFirst()
          .ifPresent(unknowns::remove);
    }
    if (!unknowns.isEmpty()) {
      throw refuseAtFirstUnknown(
          MazeCode.UNEXPECTED_MAZE_CHARACTER,
          "unexpected "
              + list(unknownCharacters())
              + " in a grid of "
              + LineCursor.name(wall())
              + "; name a mark with --start-char or --goal-char, or name the wall with --wall to make"
              + " all else floor");
    }
  }

  private InvalidInputException refuseAtFirstUnknown(MazeCode code, String message) {
    return lines.refuse(code, unknowns.get(0).line(), unknowns.get(0).index(), message);
  }

  private List<Character> unknownCharacters() {
    return unknowns.stream().map(UnknownCharacter::character).toList();
  }

  private static String list(List<Character> characters) {
    String shown =
        characters.stream().limit(MAX_LISTED).map(LineCursor::name).collect(joining(", "));
    return characters.size() > MAX_LISTED ? shown + " and more" : shown;
  }
}
