package dev.plover.samples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelExampleTest {
  @Test
  void provesTheGameAndDrawsIt(@TempDir Path directory) {
    Path map = directory.resolve("map.svg");
    String printed =
        Printed.by(
            unused -> {
              try {
                LevelExample.main(new String[] {"7", map.toString()});
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    assertThat(printed).contains("24 rooms", "WINNABLE in ", "0 dead ends; search complete: true");
    assertThat(map).content(UTF_8).startsWith("<svg");
  }
}
