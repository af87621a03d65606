package dev.plover.api.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  @ParameterizedTest
  @CsvSource({"kitchn, kitchen", "HALL, hall", "hlal, hall", "garden,", "x,"})
  void suggestsOnlyWhatIsClose(String typed, String meant) {
    assertThat(Spelling.didYouMean(typed, List.of("hall", "kitchen", "y")))
        .isEqualTo(meant == null ? "" : "; did you mean '" + meant + "'?");
  }
}
