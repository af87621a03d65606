package dev.plover.samples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class Lc4ExampleTest {
  @Test
  void waitsForAKeyAndCountsDown() {
    assertThat(Printed.by(Lc4Example::main).lines())
        .containsExactly("Stopped: WAITING_FOR_KEY", "Stopped: HALTED, having printed 543210");
  }
}
