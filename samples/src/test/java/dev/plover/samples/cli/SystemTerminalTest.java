package dev.plover.samples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SystemTerminalTest {
  @ParameterizedTest
  @ValueSource(strings = {"xterm-no-such-terminal", "", "two words"})
  void hasAKnownTypeToUseInPlaceOfAnUnknownOne(String type) {
    assertThat(SystemTerminal.isKnown(type)).isFalse();
    assertThat(SystemTerminal.isKnown(SystemTerminal.FALLBACK_TYPE)).isTrue();
  }
}
