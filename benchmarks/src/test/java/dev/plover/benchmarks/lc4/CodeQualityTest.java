package dev.plover.benchmarks.lc4;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.benchmarks.lc4.CodeQuality.Score;
import java.util.List;
import org.junit.jupiter.api.Test;

class CodeQualityTest {
  /** Instructions and words are counted, not timed, so this cannot fail on a slow computer. */
  @Test
  void theWorkloadsGiveTheirChecksumsInLessCodeAndFewerStepsThanLccs() {
    List<Score> scores = CodeQuality.scores();
    assertThat(scores).hasSize(6);
    assertThat(CodeQuality.mean(scores, Score::speedUp)).isGreaterThan(2.2);
    assertThat(CodeQuality.mean(scores, Score::size)).isLessThan(0.7);
  }
}
