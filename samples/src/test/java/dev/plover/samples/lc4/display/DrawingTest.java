package dev.plover.samples.lc4.display;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.lc4.Frame;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What pictures and console text look like, in a terminal and in a window. */
class DrawingTest {
  private final HalfBlockRenderer blocks = new HalfBlockRenderer(/* trueColor= */ true);
  private final Frame dot = Frames.withPixel(0, 1, Frames.RED);
  private final int red = dot.rgb(0, 1);

  @Test
  void anOddRowIsTheGroundOfItsCell() {
    assertThat(blocks.draw(dot, Frame.WIDTH).get(0))
        .startsWith("\033[38;2;0;0;0m\033[48;2;" + (red >> 16) + ";0;0m\u2580\033[48;2;0;0;0m");
    assertThat(new HalfBlockRenderer(/* trueColor= */ false).draw(dot, Frame.WIDTH).get(0))
        .startsWith("\033[38;5;16m\033[48;5;196m");
  }

  @Test
  void aSinglePixelSurvivesShrinking() {
    assertThat(blocks.draw(dot, Frame.WIDTH / 2).get(0))
        .startsWith("\033[38;2;" + (red >> 16) / 4 + ";0;0m");
  }

  @Test
  void pictureAndConsoleFitEveryTerminal() {
    ConsoleText console = new ConsoleText();
    console.append("x".repeat(500) + "\n>");
    for (int columns : new int[] {1, 2, 20, 31, 80, 128, 160, 300}) {
      for (int rows : new int[] {1, 2, 5, 24, 62, 66, 130}) {
        List<String> screen = new TerminalLayout(columns, rows).compose(blocks, dot, console);
        assertThat(screen)
            .as("%d by %d", columns, rows)
            .hasSize(rows)
            .allMatch(row -> row.replaceAll("\033\\[[0-9;]*m", "").length() <= columns)
            .anyMatch(row -> row.endsWith(">"));
      }
    }
  }

  @Test
  void theConsoleErasesReturnsAndWraps() {
    ConsoleText console = new ConsoleText();
    console.append("cat\b\bow\n\b12345\rab\n\tx\007");
    assertThat(console.lastRows(9, 6)).containsExactly("cow", "ab345", "      ", "  x");
  }

  @Test
  void theConsoleForgetsOldText() {
    ConsoleText console = new ConsoleText();
    console.append("line\n".repeat(100_000) + "last");
    assertThat(console.toString()).hasSizeLessThan(50_000).endsWith("line\nlast");
  }

  @Test
  void aWindowOfAnySizeHasHardEdges() {
    VideoPanel panel = new VideoPanel();
    panel.setSize(333, 1000);
    panel.setFrame(dot);
    BufferedImage image = new BufferedImage(333, 1000, BufferedImage.TYPE_INT_RGB);
    Graphics graphics = image.getGraphics();
    panel.paintComponent(graphics);
    graphics.dispose();

    int top = VideoPanel.fit(333, 1000).y;
    int[] picture = image.getRGB(0, top, 333, 322, null, 0, 333);
    assertThat(Arrays.stream(picture).map(rgb -> rgb & 0xFFFFFF).distinct())
        .containsExactly(0, red);
  }
}
