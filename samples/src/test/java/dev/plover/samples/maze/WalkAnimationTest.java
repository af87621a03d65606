package dev.plover.samples.maze;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.plover.samples.FakeTerminal;
import dev.plover.samples.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalkAnimationTest {
  private static final String CURSOR_UP = "\033\\[\\d+F";
  private static final String ESCAPES = "\033\\[[\\d;]*[mK]";

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({"80, 24", "12, 6"})
  void drawsEachFrameOverTheLastWithinTheScreen(int columns, int rows) throws Exception {
    Run.of(directory, "maze generate --size 6x5 --seed 1 -o m.txt".split(" "));
    String report = Run.of(directory, "maze", "walk", "m.txt", "--strategy", "mapping").out();
    assertThat(report).startsWith("found: yes");

    try (FakeTerminal terminal = new FakeTerminal(directory, columns, rows)) {
      terminal.start(
          "maze", "walk", "m.txt", "--strategy", "mapping", "--watch", "--speed", "1000");
      assertThat(terminal.status()).isZero();

      String output = terminal.output();
      assertThat(output).endsWith(report);
      String animation = output.substring(0, output.length() - report.length());
      List<String> frames = Splitter.onPattern(CURSOR_UP).splitToList(animation);
      int height = (int) frames.get(0).lines().count();
      assertThat(height).isLessThan(rows);
      assertThat(animation).contains("\033[" + height + "F");
      assertThat(frames.get(0)).containsAnyOf("^ ", "> ", "v ", "< ").contains("0 questions");
      assertThat(frames)
          .hasSizeGreaterThan(2)
          .allSatisfy(
              frame ->
                  assertThat(frame.replaceAll(ESCAPES, "").lines())
                      .hasSize(height)
                      .allMatch(line -> line.length() < columns));
    }
  }
}
