package dev.plover.samples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CsvFileTest {
  @Test
  void quotesWhatItMustAndDisarmsFormulas() {
    List<List<?>> rows =
        List.of(List.of("name", "a b"), List.of("=1+1", -2), List.of("O'Neil, \"Jo\"", 1.5));

    assertThat(CsvFile.of(rows)).isEqualTo("name,a b\n'=1+1,-2\n\"O'Neil, \"\"Jo\"\"\",1.5\n");
  }
}
