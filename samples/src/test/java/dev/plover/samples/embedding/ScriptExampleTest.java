package dev.plover.samples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScriptExampleTest {
  @Test
  void provesAndWinsItsGame() {
    assertThat(Printed.by(ScriptExample::main))
        .containsSubsequence(
            "shed is WINNABLE", "You picked up the key.", "You enter the shed.", "YOU WON");
  }
}
