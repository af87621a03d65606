package dev.plover.samples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class Lc4DebuggerExampleTest {
  @Test
  void findsTheStoreBehindAFault() {
    assertThat(Printed.by(Lc4DebuggerExample::main))
        .startsWith("load from x0005")
        .contains("Spoilt by x0003 <SPOIL> in MAIN at bug.asm:3");
  }
}
