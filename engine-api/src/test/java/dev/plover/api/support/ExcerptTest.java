package dev.plover.api.support;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExcerptTest {
  @Test
  void countsAndCutsWholeCharacters() {
    assertThat(Excerpt.clip("🗝🗝🗝", 3)).isEqualTo("🗝🗝🗝");
    assertThat(Excerpt.clip("🗝🗝🗝🗝", 3)).isEqualTo("🗝🗝…");
    assertThat(Excerpt.clip("abcd", 3)).isEqualTo("ab…");
  }

  @Test
  void aQuoteIsShortHoweverLongTheText() {
    assertThat(Excerpt.quote("hall")).isEqualTo("'hall'");
    assertThat(Excerpt.quote("x".repeat(1_000))).hasSize(82).endsWith("x…'");
  }
}
