package dev.plover.samples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputLinesTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8, false",
    "UTF-8, true",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "windows-1252, false"
  })
  void readsTheSameLinesHoweverTheyWereSaved(String charset, boolean marked) {
    String text = (marked ? "\uFEFF" : "") + "café\r\n\r\n€5\ra\n\nlast";
    InputLines lines =
        new InputLines(new ByteArrayInputStream(text.getBytes(Charset.forName(charset))));

    assertThat(Stream.generate(lines::next).takeWhile(Optional::isPresent).map(Optional::get))
        .containsExactly("café", "", "€5", "a", "", "last");
  }

  @Test
  void refusesAnEndlessLine() {
    InputLines lines = new InputLines(new ByteArrayInputStream(new byte[(16 << 20) + 1]));

    assertThatThrownBy(lines::next).hasMessageEndingWith("over the limit of 16 MiB");
  }
}
