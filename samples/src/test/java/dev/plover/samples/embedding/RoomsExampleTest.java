package dev.plover.samples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RoomsExampleTest {
  @Test
  void followsTheHintsToTheEnd() {
    List<String> lines = Printed.by(RoomsExample::main).lines().toList();
    int steps = lines.size() - 1;
    assertThat(lines.subList(0, steps))
        .hasSizeGreaterThanOrEqualTo(4)
        .allMatch(line -> line.contains(" leads to ["));
    assertThat(lines.get(steps)).matches("Reached \\w+ in " + steps + " steps");
  }
}
