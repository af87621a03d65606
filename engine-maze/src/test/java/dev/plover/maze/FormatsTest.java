package dev.plover.maze;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class FormatsTest {
  private static final Maze SAMPLE = Mazes.generator(7, 5).loops(0.2).build().generate(9L);

  @Test
  void whatIsWrittenIsReadBack() {
    for (long seed = 0; seed < 300; seed++) {
      Maze walls = Fixtures.scattered(seed, true);
      if (!walls.goals().isEmpty()) {
        assertThat(rewritten(walls, MazeFormat.MICROMOUSE)).isEqualTo(walls);
        assertThat(rewritten(walls, MazeFormat.MMS_MAP)).isEqualTo(walls);
      }
      assertThat(withEndsOf(walls, rewritten(walls, MazeFormat.MMS_NUM))).isEqualTo(walls);
      Maze squares = Fixtures.scattered(seed, false);
      assertThat(rewritten(squares, MazeFormat.GRID)).isEqualTo(squares);
      assertThat(withEndsOf(squares, rewritten(squares, MazeFormat.MOVING_AI))).isEqualTo(squares);
    }
  }

  private static Maze rewritten(Maze maze, MazeFormat format) {
    return Fixtures.read(maze.toText(format));
  }

  private static Maze withEndsOf(Maze original, Maze maze) {
    return maze.withStart(original.start().orElseThrow()).withGoals(original.goals());
  }

  @Test
  void wallsAsSquaresDoubleTheRoute() {
    assertThat(steps(rewritten(SAMPLE, MazeFormat.GRID))).isEqualTo(2 * steps(SAMPLE));
  }

  @Test
  void aDrawingCanBeReadAgain() {
    assertThat(Fixtures.read(SAMPLE.toText(SAMPLE.shortestRoute().orElseThrow())))
        .isEqualTo(SAMPLE);
  }

  @ParameterizedTest
  @EnumSource
  void howAFileWasSavedMakesNoDifference(MazeFormat format) {
    String text = SAMPLE.toText(format);
    Maze expected = Fixtures.read(text);
    List<String> variants =
        List.of(
            text.replace("\n", "\r\n"),
            text.replace('\n', '\r'),
            "\uFEFF" + text,
            text.stripTrailing(),
            text + "\u001A",
            "\n \n" + text.replace("\n", "\n\n"),
            text.replace("\n", "  \n"),
            text.replace("\n", "\t\n"),
            text.indent(4),
            text.replaceAll("(?m)^", "\t"),
            text.replace(' ', '\u00A0'),
            text.toLowerCase(Locale.ROOT),
            text.toUpperCase(Locale.ROOT));
    for (String variant : variants) {
      Maze maze = Fixtures.read(variant);
      assertThat(maze).as(variant).isEqualTo(expected);
      assertThat(maze.warnings()).as(variant).isEmpty();
    }
    assertThat(Mazes.read(Source.decode("maze", text.getBytes(UTF_16)))).isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource
  void aTextInPartsIsReadAsIfWhole(MazeFormat format) {
    String text = SAMPLE.toText(format);
    assertThat(Mazes.read(lineByLine(text))).isEqualTo(Fixtures.read(text));

    String spoiled = text.substring(0, text.length() - 2) + "?\n";
    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(() -> Mazes.read(lineByLine(spoiled)))
        .withMessageStartingWith("maze:" + text.lines().count() + ":");
  }

  private static List<Source> lineByLine(String text) {
    return text.lines()
        .flatMap(line -> Stream.of(Source.of("maze", line + "\n"), Source.of("maze", "")))
        .toList();
  }

  @Test
  void tabsAreExpandedWhenOnlyOneSizeFits() {
    assertThat(Fixtures.read("o---o---o\n| S\t|\no---o---o"))
        .isEqualTo(Fixtures.read("o---o---o\n| S     |\no---o---o"));
    assertThat(Fixtures.read("#####\n#S\t#\n#####"))
        .isEqualTo(Fixtures.read("#####\n#S  #\n#####"));
  }

  @Test
  void unmarkedWallsFollowTheMicromouseConvention() {
    Maze maze = rewritten(Mazes.builder(4, 3).build(), MazeFormat.MICROMOUSE);
    assertThat(maze.start()).contains(new Cell(2, 0));
    assertThat(maze.goals()).containsExactly(new Cell(1, 1), new Cell(1, 2));
  }

  @Test
  void numCountsYFromTheBottom() {
    Maze maze = Fixtures.read("0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n");
    assertThat(maze.withGoals(List.of(new Cell(1, 1))).toText())
        .isEqualTo("+---+---+\n|       |\n+   +   +\n| S | G |\n+---+---+\n");
  }

  @Test
  void movingAiMarksNoEnds() {
    Maze maze = Fixtures.read("type octile\nheight 1\nwidth 7\nmap\n.GS@OTW\n");
    assertThat(maze.toText()).isEqualTo("...####\n");
  }

  @Test
  void aGridMayUseAnyPairOfLetters() {
    assertThat(Fixtures.read("#A B#"))
        .isEqualTo(Fixtures.read("#S E#"))
        .isEqualTo(Fixtures.read("#S G#"));
  }

  @Test
  void spacesAtTheEndOfAnUnframedGridAreFloor() {
    assertThat(steps(Fixtures.read("#A \n## \n#B \n"))).isEqualTo(4);
    assertThat(steps(Fixtures.read("A#B\n   \n"))).isEqualTo(4);
    assertThat(steps(Fixtures.read("###\n#A\n#\n##B\n"))).isEqualTo(3);
  }

  @Test
  void narrowCellsAreReadAndAnOuterGapIsClosedWithAWarning() {
    Maze maze = Fixtures.read("+  +--+\n|S  G\n+--+--+\n");
    assertThat(steps(maze)).isEqualTo(1);
    assertThat(maze.warnings()).singleElement().asString().startsWith("maze:1:2: warning: gaps");
  }

  static Stream<Arguments> badFiles() {
    return Stream.of(
        arguments(" \n", "maze: error: there is no maze here"),
        arguments("Dear Ann,\n", "maze:1:1: error: this is not a maze"),
        arguments("o---o--\n", "maze:1:7: error: the top wall"),
        arguments("o---o\n|   |\n", "ends on line 2 without its bottom wall"),
        arguments("o---o\n|   |\n|   |\no---o", "maze:3:1: error: expected a line of posts"),
        arguments("o---o\n|    |\no---o", "maze:2:6: error: this line is 6 characters long"),
        arguments("o---o---o\n|  |    |\no---o---o", "maze:2:4: error: unexpected '|'"),
        arguments("o---o\n|   |\no- -o", "maze:3:3: error: unexpected ' '"),
        arguments("o---o---o\n|\tS |\no---o---o", "maze:2:2: error: cannot tell how wide"),
        arguments("#S#\n#S#", "maze:2:2: error: a maze has one start"),
        arguments("#S?#", "maze:1:3: error: unexpected '?'"),
        arguments("0 0 1 1 1", "maze:1:10: error: expected six numbers"),
        arguments("0 0 1 2 1 1", "maze:1:7: error: a wall is 1 or 0"),
        arguments("0 0 1 1 1 1\n0 0 1 1 1 1", "maze:2:1: error: the cell x=0 y=0 is listed twice"),
        arguments("0 0 1 0 1 1\n1 0 1 1 1 1", "maze:2:11: error: this cell has a wall to the west"),
        arguments("9999 9999 1 1 1 1", "no line for the cell x=0 y=9999"),
        arguments("99999 99999 1 1 1 1", "over the limit of 100 million cells"),
        arguments("99999999999 0 1 1 1 1", "maze:1:1: error: this number is too large"),
        arguments("type octile\nheight 2\nmap\n", "maze:3:1: error: the header gives no width"),
        arguments("type octile\nheight -2\n", "maze:2:8: error: expected a whole number"),
        arguments("type octile\nheight 65536\nwidth 65536\nmap\n", "100 million cells"),
        arguments("type octile\nheight 9999\nwidth 9999\nmap\n", "ends after 0 of its 9999 rows"),
        arguments("type octile\nheight 1\nwidth 2\nmap\n...", "maze:5:3: error: this row has 3"),
        arguments("#".repeat(20_000) + "\n#".repeat(20_000), "100 million cells"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("badFiles")
  void aBadFileIsRefusedWithItsPlaceAndCause(String text, String message) {
    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(() -> Fixtures.read(text))
        .withMessageContaining(message);
  }

  private static int steps(Maze maze) {
    return maze.shortestRoute().orElseThrow().steps();
  }
}
