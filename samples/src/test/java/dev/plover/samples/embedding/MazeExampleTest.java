package dev.plover.samples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MazeExampleTest {
  @Test
  void drawsTheRouteAndFindsTheTapestry() {
    assertThat(Printed.by(MazeExample::main))
        .startsWith("+---+---+")
        .contains(" S ", " * ", " G ", "The shortest route takes", "Found: true");
  }
}
