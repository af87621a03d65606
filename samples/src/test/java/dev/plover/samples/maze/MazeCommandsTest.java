package dev.plover.samples.maze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeAlgorithm;
import dev.plover.api.maze.MazeFormat;
import dev.plover.maze.Mazes;
import dev.plover.samples.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazeCommandsTest {
  private static final String HOOK =
      """
      #####
      #S#E#
      #   #
      #####
      """;

  @TempDir Path directory;

  @BeforeEach
  void writeMazes() throws IOException {
    Files.writeString(directory.resolve("hook.txt"), HOOK);
    Files.writeString(directory.resolve("sealed.txt"), "S#E");
    Files.writeString(directory.resolve("bad.txt"), "#S?#");
    Files.writeString(directory.resolve("open.map"), "type octile\nheight 1\nwidth 3\nmap\n...");
  }

  @Test
  void solvePrintsTheLengthAndThenTheCells() {
    assertThat(maze("solve hook.txt"))
        .isEqualTo(new Run(0, "steps: 4\n1,1\n2,1\n2,2\n2,3\n1,3\n", ""));
    assertThat(maze("solve sealed.txt")).isEqualTo(new Run(1, "steps: none\n", ""));
    assertThat(maze("solve open.map --start 0,0 --goal 0,2 --goal 0,1").out())
        .startsWith("steps: 1\n");
  }

  @Test
  void aDrawingWithoutARouteSaysWhy() {
    assertThat(maze("draw sealed.txt"))
        .isEqualTo(
            new Run(0, "S#E\n", "plover: note: no goal can be reached, so no route is drawn\n"));
  }

  @Test
  void endsThatAFormatCannotMarkAreToldInBrief() throws IOException {
    Files.writeString(directory.resolve("goals.txt"), "S" + "E".repeat(25));

    assertThat(maze("convert goals.txt --format moving-ai").err())
        .endsWith("--goal 0,20 and 5 more goals\n");
    assertThat(maze("generate --size 1x1 --format grid").err())
        .endsWith("--start 1,1 --goal 1,1\n");
  }

  @Test
  void walkPrintsItsThreeCountsAndNoAnimationIntoAPipe() {
    assertThat(maze("walk hook.txt --watch"))
        .isEqualTo(new Run(0, "found: yes\nquestions: 11\nsteps: 8\n", ""));
    assertThat(maze("walk hook.txt --strategy mapping --facing north").out())
        .startsWith("found: yes\n");
    assertThat(maze("walk sealed.txt").out()).isEqualTo("found: no\nquestions: 0\nsteps: 0\n");
  }

  @Test
  void walkSaysWhyTextbookMissedATapestryBehindTheEntrance() {
    maze("generate --size 9x9 --seed 5 -o behind.txt");
    Run missed = maze("walk behind.txt");
    assertThat(missed.status()).isEqualTo(1);
    assertThat(missed.err()).contains("--strategy mapping");
    assertThat(maze("walk behind.txt --strategy mapping").out()).startsWith("found: yes\n");
  }

  @Test
  void generateWritesWhatTheLibraryMakes() {
    Maze expected =
        Mazes.generator(9, 4).algorithm(MazeAlgorithm.HUNT_AND_KILL).loops(0.1).build().generate(7);
    String generate = "generate --size 9x4 --algorithm hunt-and-kill --loops 0.1 --seed 7";
    assertThat(maze(generate)).isEqualTo(new Run(0, expected.toText(MazeFormat.MICROMOUSE), ""));
    assertThat(maze(generate + " -o new.num").status()).isZero();
    assertThat(directory.resolve("new.num")).hasContent(expected.toText(MazeFormat.MMS_NUM));
  }

  @Test
  void aFormatWithoutMarksSaysWhereTheyWere() {
    maze("generate --size 9x4 --seed 7 -o new.txt");
    String note = maze("convert new.txt --format movingai -o new.map").err().strip();
    assertThat(maze("solve new.map " + note.substring(note.indexOf("--start"))).out())
        .startsWith("steps: " + 2 * (maze("solve new.txt").out().lines().count() - 2) + "\n");
  }

  @ParameterizedTest
  @CsvSource({
    "400x400, LF, UTF-8",
    "400x400, CRLF, UTF-8",
    "90000x1, CR, UTF-8",
    "400x400, LF, UTF-16"
  })
  void aLargeFileIsReadLikeASmallOne(String size, String lineEnd, String charset)
      throws IOException {
    String text = maze("generate --seed 7 --size " + size).out();
    String saved = text.replace("\n", lineEnd.replace("CR", "\r").replace("LF", "\n"));
    Files.writeString(directory.resolve("large.txt"), saved, Charset.forName(charset));
    assertThat(maze("convert large.txt")).isEqualTo(new Run(0, text, ""));

    Files.writeString(directory.resolve("large.txt"), saved + "?", Charset.forName(charset));
    assertThat(maze("convert large.txt").err())
        .startsWith("large.txt:" + (text.lines().count() + 1) + ":1: error:");
  }

  @Test
  void drawsTextSvgAndPng() throws IOException {
    assertThat(maze("draw hook.txt").out()).isEqualTo(HOOK.replace("   ", "***"));
    assertThat(maze("draw hook.txt --no-route").out()).isEqualTo(HOOK);
    maze("draw hook.txt -o hook.svg");
    assertThat(directory.resolve("hook.svg")).content().startsWith("<svg").contains("M1 1V2H3V1");

    maze("draw hook.txt -o hook.PNG");
    BufferedImage png = ImageIO.read(directory.resolve("hook.PNG").toFile());
    assertThat(List.of(colorOf(png, 1, 1), colorOf(png, 1, 2), colorOf(png, 2, 2)))
        .containsExactly(0x2E9E5B, 0x22303C, 0xD6453D);
  }

  private static int colorOf(BufferedImage png, int row, int column) {
    return png.getRGB(24 * (column + 1), 24 * (row + 1)) & 0xFFFFFF;
  }

  @Test
  void theWatchedViewFitsTheScreenAndShowsTheWalker() {
    Maze small = Mazes.read(Source.of("hook", HOOK));
    assertThat(plain(new WalkView(small, Mazes.walker(small)).render(24, 80)))
        .containsExactly("██████████", "██v ██T ██", "██      ██", "██████████");

    Maze large = Mazes.generator(99, 99).build().generate(1L).withStart(new Cell(70, 98));
    assertThat(plain(new WalkView(large, Mazes.walker(large)).render(10, 40)))
        .hasSize(10)
        .allMatch(line -> line.length() == 40)
        .anyMatch(line -> line.matches(".*[<>^v] ██"));
  }

  private static List<String> plain(List<String> lines) {
    return lines.stream().map(line -> line.replaceAll("\033\\[[0-9;]*m", "")).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          generate --size 20000x20000             | 2 | over the limit of 100 million cells
          generate --size 9                       | 2 | expected WxH
          generate --size 9x9 --loops 2           | 2 | from 0 to 1
          generate --size 9x9 --algorithm fastest | 2 | expected one of backtracker, kruskal
          generate --size 9x9 --format mms        | 2 | expected one of micromouse
          solve open.map                          | 2 | marks no start
          solve open.map --start 0,0              | 2 | marks no goal
          solve hook.txt --start 9,9              | 2 | the cell 9,9 is outside
          solve hook.txt --goal 0,0               | 2 | the goal 0,0 is solid
          walk hook.txt --facing north            | 2 | use --facing south
          draw hook.txt -o hook.gif               | 2 | name a .txt, .svg or .png file
          generate --size 2x2 -o maze.png         | 2 | with 'maze draw'
          solve bad.txt                           | 3 | bad.txt:1:3: error: unexpected
          solve missing.txt                       | 3 | no such file
          """)
  void aMistakeIsExplained(String command, int status, String message) {
    Run run = maze(command);
    assertThat(run.err()).contains(message);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out()).isEmpty();
  }

  private Run maze(String command) {
    return Run.of(directory, ("maze " + command).split(" ", -1));
  }
}
