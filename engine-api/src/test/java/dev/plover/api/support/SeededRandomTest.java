package dev.plover.api.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeededRandomTest {
  @Test
  void isSplitMix64() {
    SeededRandom ours = new SeededRandom(42);
    SplittableRandom jdk = new SplittableRandom(42);

    for (int i = 0; i < 100; i++) {
      assertThat(ours.nextLong()).isEqualTo(jdk.nextLong());
    }
  }

  @Test
  void drawsEveryValueBelowTheBound() {
    SeededRandom random = new SeededRandom(1);

    assertThat(IntStream.range(0, 100).map(unused -> random.nextInt(3))).containsOnly(0, 1, 2);
  }
}
