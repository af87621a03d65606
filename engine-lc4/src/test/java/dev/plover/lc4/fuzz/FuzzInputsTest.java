package dev.plover.lc4.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays every seed and found input through the fuzzer that its folder is named after. */
class FuzzInputsTest {
  static List<Path> inputs() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/fuzz"))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void givesAResultOrADiagnostic(Path input) throws IOException, ReflectiveOperationException {
    String fuzzer = getClass().getPackageName() + "." + input.getParent().getFileName();
    Method test = Class.forName(fuzzer).getMethod("fuzzerTestOneInput", byte[].class);
    Object data = Files.readAllBytes(input);
    assertThatCode(() -> test.invoke(null, data)).doesNotThrowAnyException();
  }
}
