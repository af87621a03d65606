package dev.plover.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.base.Splitter;
import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeFormat;
import dev.plover.api.maze.MazeReader;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The mazes that courses hand out: other characters, separators, headers and drawings. */
class HomeworkFilesTest {
  private static final String GRID =
      """
      #######
      #S..#E#
      ###.#.#
      #.....#
      #######
      """;

  private static final String WALLS =
      """
      +---+---+---+
      | S     | G |
      +---+   +   +
      |           |
      +---+---+---+
      """;

  static Stream<Arguments> grids() {
    String open = GRID.replace('.', ' ');
    String binary = GRID.replace('#', '1').replace('.', '0');
    return Stream.of(
        arguments(open.replace('#', '*'), "assumed-wall"),
        arguments(open.replace('#', '+'), "assumed-wall"),
        arguments(open.replace('#', '%'), "assumed-wall"),
        arguments(open.replace('#', '.'), "assumed-wall"),
        arguments(open.replace('#', '1'), "assumed-wall"),
        arguments(open.replace('#', 'O'), "assumed-wall"),
        arguments(open.replace('#', 'B'), "assumed-wall"),
        arguments(GRID.replace('#', 'X').replaceFirst("X", "x"), "assumed-wall"),
        arguments(GRID.replace('#', 'W').replace('.', 'O'), "assumed-wall assumed-floor"),
        arguments(GRID.replace('#', 'X').replace('.', '*'), "assumed-wall"),
        arguments(binary, "assumed-wall"),
        arguments(GRID.replace('E', 'F'), ""),
        arguments(separated(GRID, " "), "assumed-separator"),
        arguments(separated(GRID, "  "), "assumed-separator"),
        arguments(separated(open, " ").indent(3), "assumed-separator"),
        arguments(separated(open, "  "), "assumed-separator"),
        arguments(separated(open, "   "), "assumed-separator"),
        arguments(separated(binary, "  "), "assumed-separator assumed-wall"),
        arguments(separated(binary, "   "), "assumed-separator assumed-wall"),
        arguments(GRID.replace('.', 'O'), "assumed-floor"),
        arguments(GRID.replace('.', '-'), "assumed-floor"),
        arguments(GRID.replace('#', '⬛').replace('.', '⬜'), "assumed-wall assumed-floor"),
        arguments(separated(binary, ", ").replaceAll(".+", "{$0},") + "};", "assumed-wall"),
        arguments("5 7 1 1 1 5\n" + binary, "assumed-wall header-skipped"),
        arguments("1\n" + binary, "assumed-wall header-skipped"),
        arguments(separated(GRID, ","), ""),
        arguments(separated(GRID, "; "), ""),
        arguments(separated(GRID, "\t").replace(".", ""), ""),
        arguments(separated(GRID, ",").replace(".", "").replace("\n", ",,\n") + ",,,,,,,,\n", ""),
        arguments(separated(GRID, ",").replaceAll("[^,\n]", "\"$0\""), ""),
        arguments(separated(binary, " "), "assumed-separator assumed-wall"),
        arguments(separated(binary, ","), "assumed-wall"),
        arguments("[" + separated(binary, ", ").replaceAll(".+", "[$0],") + "]", "assumed-wall"),
        arguments("5 7\n" + GRID, "header-skipped"),
        arguments("7x5\n\n" + open, "header-skipped"),
        arguments("5\n7\n" + binary, "assumed-wall header-skipped"),
        arguments("5,7\n1,1\n1,5\n" + separated(binary, ","), "assumed-wall header-skipped"),
        arguments("6 7\n" + GRID, "header-skipped header-size-mismatch"),
        arguments("Maze 1\n======\n" + GRID, "header-skipped"),
        arguments("# An easy one\n" + GRID, "header-skipped"),
        arguments("Width 7, height 5\n" + GRID, "header-skipped"),
        arguments("test\n" + GRID.replace('#', 'X'), "assumed-wall header-skipped"));
  }

  private static String separated(String grid, String separator) {
    return grid.replaceAll("(?<=.)(?=.)", separator);
  }

  @ParameterizedTest
  @MethodSource("grids")
  void aGridIsTheSameHoweverItIsSpelled(String text, String warnings) {
    assertReadsAs(text, GRID, warnings);
  }

  static Stream<Arguments> drawings() {
    return Stream.of(
        arguments("My maze\n" + WALLS, "header-skipped"),
        arguments(WALLS.replace('G', 'F'), ""),
        arguments(WALLS.replace('+', '*'), ""),
        arguments(WALLS.replace("---", " - "), ""),
        arguments(WALLS.replace('-', '=').replace('|', 'I'), "assumed-wall"),
        arguments(WALLS.replace('|', '#'), "assumed-wall"),
        arguments(WALLS.replace('-', '_'), "assumed-wall"),
        arguments(WALLS.replaceAll("[-+|]", "X"), "assumed-wall"),
        arguments(WALLS.replaceAll("[-+|]", "*"), "assumed-wall"),
        arguments("+ S +---+---+\n|       |   G\n" + WALLS.substring(28), ""),
        arguments(
            "┌───────┬───┐\n│ S     │ G │\n├────   ╵   │\n│           │\n└───────────┘\n", ""),
        arguments("╔═════╦══╗\n║S    ║G ║\n╠═══  ║  ║\n║        ║\n╚════════╝\n", ""),
        arguments("┌S──┬G┐\n├─╴ ╵ │\n└─────┘\n", ""),
        arguments(" ________\n|S_   |G |\n|________|\n", ""),
        arguments(" S _ G\n|_  | |\n|_ _ _|\n", ""));
  }

  @ParameterizedTest
  @MethodSource("drawings")
  void thinWallsAreTheSameHoweverTheyAreDrawn(String text, String warnings) {
    assertReadsAs(text, WALLS, warnings);
  }

  private static void assertReadsAs(String text, String plain, String warnings) {
    for (String saved : List.of(text, text.indent(2), text.replace("\n", " \r\n"))) {
      Maze maze = Fixtures.read(saved);
      assertThat(maze.toText()).as(saved).isEqualTo(Fixtures.read(plain).toText());
      assertThat(codes(maze))
          .as(saved)
          .containsExactlyInAnyOrderElementsOf(Splitter.on(' ').omitEmptyStrings().split(warnings));
    }
  }

  @Test
  void generatedMazesSurviveEveryStyle() {
    for (int seed = 0; seed < 45; seed++) {
      Maze maze = Mazes.generator(3 + seed % 7, 3 + seed % 40).build().generate(seed);
      Maze squares = Fixtures.read(maze.toText(MazeFormat.GRID));
      String grid = squares.toText();
      for (String text :
          List.of(
              grid.replace('#', '*'),
              separated(grid, " "),
              separated(grid.replace('#', '1').replace(' ', '0'), " "))) {
        assertThat(Fixtures.read(text)).as(text).isEqualTo(squares);
      }
      for (String text : List.of(underscores(maze), boxes(maze), maze.toText().replace('-', '~'))) {
        Maze read =
            Fixtures.read(text).withStart(maze.start().orElseThrow()).withGoals(maze.goals());
        assertThat(read).as(text).isEqualTo(maze);
      }
    }
  }

  private static String underscores(Maze maze) {
    StringBuilder text = new StringBuilder(" _".repeat(maze.width()));
    for (Cell cell : Fixtures.cells(maze)) {
      text.append(cell.column() == 0 ? "\n|" : "");
      text.append(maze.isOpen(cell, Direction.SOUTH) ? ' ' : '_');
      text.append(maze.isOpen(cell, Direction.EAST) ? ' ' : '|');
    }
    return text.toString();
  }

  /** Draws the lines of posts alone, each post as the box character that joins its walls. */
  private static String boxes(Maze maze) {
    Maze squares = Fixtures.read(maze.toText(MazeFormat.GRID));
    StringBuilder text = new StringBuilder();
    for (Cell cell : Fixtures.cells(squares)) {
      int arms = 0;
      for (int side = 0; side < 4; side++) {
        Cell next = cell.neighbor(Direction.NORTH.turn(side));
        arms |=
            squares.isSolid(cell) && squares.contains(next) && squares.isSolid(next)
                ? 1 << side
                : 0;
      }
      if (cell.row() % 2 == 0) {
        text.append(cell.column() == 0 ? "\n" : "").append(" ╵╶└╷│┌├╴┘─┴┐┤┬┼".charAt(arms));
      }
    }
    return text.toString();
  }

  @Test
  void aRouteAcrossAnEmptyRoomIsNoWall() {
    for (int seed = 0; seed < 1000; seed++) {
      Maze maze = Fixtures.scattered(seed, false);
      maze.shortestRoute()
          .ifPresent(
              route ->
                  assertThat(Fixtures.read(maze.toText(route)))
                      .as(maze.toText(route))
                      .isEqualTo(maze));
    }
    assertThat(Fixtures.read("S**\n..E").toText()).isEqualTo("S..\n..E\n");
    assertThat(Fixtures.read("S*.\n.*E").toText()).isEqualTo("S..\n..E\n");
    assertThat(Fixtures.read("S.*.\n..*E").shortestRoute()).isEmpty();
    assertThat(read(Mazes.reader().wall('*'), "S*E").shortestRoute()).isEmpty();
  }

  @Test
  void aShortRowGetsAWarningOnlyWhereNoEditorCanHaveShortenedIt() {
    String text = GRID.replace("###.#.#", "###.#");
    assertThat(codes(Fixtures.read(text))).containsExactly("assumed-floor");
    assertThat(codes(Fixtures.read(text.replace('.', ' ')))).isEmpty();
  }

  @Test
  void aSecondMazeGetsAWarningButDoubleSpacingDoesNot() {
    String unmarked = GRID.replaceAll("[SE]", ".");
    assertThat(codes(Fixtures.read(GRID + "\n" + unmarked))).containsExactly("blank-row-skipped");
    assertThat(codes(Fixtures.read(GRID.replace("\n", "\n\n")))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void evenlySpacedColumnsOfWallSurviveWriting(int pitch) {
    Maze.Builder builder = Mazes.builder(2 * pitch + 1, 3);
    for (int i = 0; i < 9; i++) {
      builder.solid(new Cell(i / 3, i % 3 * pitch));
    }
    String text = builder.build().toText(MazeFormat.GRID);
    assertThat(Fixtures.read(text).width()).as(text).isGreaterThan(2 * pitch);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 63, 64, 65, 128, 129, 200})
  void aGridOfAnyWidthIsOpenExactlyBetweenSquaresOfFloor(int width) {
    Random random = new Random(width);
    Maze.Builder builder = Mazes.builder(width, 5).solid(new Cell(2, 0));
    for (int i = 0; i < width; i++) {
      builder.solid(new Cell(random.nextInt(5), random.nextInt(width)));
    }
    Maze built = builder.build();
    Maze read = Fixtures.read(built.toText(MazeFormat.GRID));
    for (Cell cell : Fixtures.cells(built)) {
      for (Direction side : Direction.values()) {
        assertThat(read.isOpen(cell, side)).isEqualTo(built.isOpen(cell, side));
      }
    }
  }

  @Test
  void twoGapsAreTheEndsOfAGridThatMarksNone() {
    Maze maze = Fixtures.read("#######\n#   #  \n# #   #\n#  ####\n");
    assertThat(maze.start()).contains(new Cell(1, 6));
    assertThat(maze.goals()).containsExactly(new Cell(3, 1));
    assertThat(codes(maze)).containsExactly("assumed-start", "assumed-goal");
    assertThat(Fixtures.read("# # #\n#   #\n## ##\n").start()).isEmpty();
    assertThat(Fixtures.read("# ###\n#  E#\n## ##\n").start()).isEmpty();
  }

  @Test
  void gapsAreTheEndsOfThinWallsOnlyOnRequest() {
    String text = "+---+---+---+\n        |   |\n+---+   +   +\n|\n+---+---+---+\n";
    Maze usual = Fixtures.read(text);
    assertThat(usual.warnings().toString())
        .contains("taken: 1,0", "centre is taken: 0,1 1,1", "--ends gaps");
    assertThat(codes(usual.withStart(new Cell(0, 0))))
        .containsExactly("assumed-goal", "outer-gap-closed");

    Maze byGaps = read(Mazes.reader().endsAtGaps(true), text);
    assertThat(byGaps.shortestRoute().orElseThrow()).hasToString("3 steps from 0,0 to 1,2");
    assertThat(byGaps.warnings()).isEmpty();
    assertThatThrownBy(() -> read(Mazes.reader().endsAtGaps(true), WALLS))
        .hasMessageContaining("this has 0");
  }

  @Test
  void namedCharactersSettleWhatIsAmbiguous() {
    String digits = GRID.replace('#', '0').replace('.', '1').replace('S', '2').replace('E', '3');
    Maze maze = read(Mazes.reader().wall('0').start('2').goal('3'), separated(digits, ","));
    assertThat(maze).isEqualTo(Fixtures.read(GRID));
    assertThat(maze.warnings()).isEmpty();
    assertThat(read(Mazes.reader().start('E').goal('S'), GRID).start()).contains(new Cell(1, 5));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mazes.reader().wall('x').goal('x').build());
    assertThatIllegalArgumentException().isThrownBy(() -> Mazes.reader().wall(' '));
  }

  @Test
  void hashesStayAGridUnlessTheFormatIsGiven() {
    String text = WALLS.replaceAll("[-+|]", "#");
    assertThat(Fixtures.read(text).width()).isEqualTo(13);
    assertThat(codes(Fixtures.read(text))).containsExactly("assumed-format");
    assertThat(read(Mazes.reader().format(MazeFormat.MMS_MAP), text))
        .isEqualTo(Fixtures.read(WALLS));
  }

  @Test
  void sixColumnsOfDigitsAreAGridUnlessTheyListCells() {
    assertThat(Fixtures.read("1 1 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 1 1\n").toText())
        .isEqualTo("######\n#    #\n######\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0010/1010/0000/0110      | ambiguous-wall            | --wall
          00000/01110/00000        | ambiguous-wall            | --wall
          SX.Y/.X.Y/...E           | ambiguous-wall            | --wall
          XXXXX/XSWEX/XXXXX        | unexpected-maze-character | --wall
          %%%%%/%P.E%/%%%%%        | unexpected-maze-character | --start-char
          XXXXX/XE.FX/XXXXX        | ambiguous-goal            | --goal-char
          XXTXX/XS.EX/XXXXX        | unexpected-maze-character | 'T'
          1,NaN,1,1/1,0,0,1/1,1,1,1 | unexpected-maze-character | one character
          1,oops,1,1/1,0,0,1/1,1,1,1 | unexpected-maze-character | one character
          1,1,1,1/1,0,,1/1,1,1,1   | wrong-row-length          | has 3 squares
          XXXtopXXX/XS.....EX/XXXXXXXXX | unexpected-maze-character | 't'
          *****/*S#E*/*****        | ambiguous-wall            | --wall
          SO*/OO*/*OE              | ambiguous-wall            | --wall
          11111/10001/11111/0 1    | wrong-row-length          | has 3 squares
          11111/10231/11111        | unexpected-maze-character | unexpected '2', '3' in
          █████/█S o█/█████        | unexpected-maze-character | 'o'
          11111/1001/11111         | wrong-row-length          | has 4 squares
          1,1,1,1/1,0,1/1,1,1,1    | wrong-row-length          | has 3 squares
          ┌───┬───┐/│ S │ G │/├───┴───┤/│       │ | wrong-row-count | bottom wall
          """)
  void whatIsAmbiguousGetsOneMessage(String rows, String code, String words) {
    InvalidInputException refusal =
        catchThrowableOfType(
            InvalidInputException.class, () -> Fixtures.read(rows.replace('/', '\n')));
    assertThat(refusal).hasMessageContaining(words);
    assertThat(refusal.diagnostics())
        .filteredOn(each -> each.severity() == Severity.ERROR)
        .extracting(Diagnostic::code)
        .containsExactly(code);
  }

  private static Maze read(MazeReader.Builder reader, String text) {
    return reader.build().read(Source.of("maze", text));
  }

  private static List<String> codes(Maze maze) {
    return maze.warnings().stream().map(Diagnostic::code).toList();
  }
}
