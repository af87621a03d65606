package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.IncludeResolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Self-checking programs for the corners of the language. They hold for any size of int, and pass
 * under {@code gcc -std=gnu99 -trigraphs} too.
 */
class CornersTest {
  private static final Path FOLDER = Path.of("src/test/resources/c/corners");

  static List<Path> programs() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files.filter(file -> file.toString().endsWith(".c")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("programs")
  void passesItsOwnChecks(Path program) throws IOException {
    Optional<Source> header = Optional.of(read(FOLDER.resolve("check.h")));
    IncludeResolver includes =
        (name, angled, includer) -> header.filter(own -> own.name().equals(name));
    for (Mode mode : Mode.values()) {
      assertThat(Executed.output(read(program), mode.compiler().includes(includes)))
          .as("%s", mode)
          .isEqualTo("passed\n");
    }
  }

  private static Source read(Path file) throws IOException {
    return Source.decode(file.getFileName().toString(), Files.readAllBytes(file));
  }
}
