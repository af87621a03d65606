package dev.plover.api;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTest {
  private static final String TEXT = "café\n\n’tis\n";

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void readsTheSameTextHoweverItWasSaved(String lineEnd) {
    String saved = TEXT.replace("\n", lineEnd);
    List<byte[]> files =
        List.of(
            saved.getBytes(UTF_8),
            saved.getBytes(Charset.forName("windows-1252")),
            ("\uFEFF" + saved).getBytes(UTF_8),
            ("\uFEFF" + saved).getBytes(UTF_16LE),
            ("\uFEFF" + saved).getBytes(UTF_16BE));

    assertThat(files).extracting(bytes -> Source.decode("f", bytes).text()).containsOnly(TEXT);
  }

  @Test
  void readsUtf8AndWindows1252InOneFile() {
    byte[] mixed = {(byte) 0xC3, (byte) 0xA9, ' ', (byte) 0xE9};

    assertThat(Source.decode("f", mixed).text()).isEqualTo("é é");
  }
}
