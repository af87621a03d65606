package dev.plover.samples.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.FakeTerminal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How a game fits a terminal of 80 by 24. */
class TerminalPlayTest {
  private static final String PROMPT = "Enter your choice: ";

  @TempDir Path directory;

  private List<String> firstScreen(String game) throws Exception {
    Files.writeString(directory.resolve("game.txt"), game);
    try (FakeTerminal terminal = new FakeTerminal(directory, 80, 24)) {
      String screen = terminal.start("script", "play", "game.txt").expect(PROMPT).output();
      assertThat(terminal.type("quit\n").status()).isZero();
      return screen.lines().toList();
    }
  }

  @Test
  void keepsThePlayerInViewAndTheWarningsOut() throws Exception {
    List<String> screen =
        firstScreen(
            """
            level t { action pickup {} action unused {}
              item final_prize { description: "A pie"; actions: pickup; }
              item rake { description: "A rake"; actions: pickup; }
              room start_room { description: "A garden"; south: hall; items: [rake] }
              room hall { description: "A hall"; north: start_room; items: [final_prize] } }
            """);
    assertThat(screen).hasSizeLessThanOrEqualTo(24).anyMatch(line -> line.contains("X"));
    assertThat(screen).noneMatch(line -> line.contains("warning"));
  }

  @Test
  void wrapsAtSpacesAndSetsALongMenuInColumns() throws Exception {
    List<String> things = IntStream.range(0, 18).mapToObj(i -> "thing" + i).toList();
    List<String> screen =
        firstScreen(
            "level t { item final_prize { description: \"\"; }"
                + things.stream()
                    .map(id -> "item " + id + " { description: \"\"; }")
                    .collect(Collectors.joining())
                + "room start_room { description: \""
                + "November ".repeat(12)
                + "\"; items: "
                + things
                + " } }");
    assertThat(screen).hasSizeLessThanOrEqualTo(24).allMatch(line -> line.length() <= 80);
    assertThat(String.join("\n", screen)).contains("November\nNovember", "19. End game");
  }
}
