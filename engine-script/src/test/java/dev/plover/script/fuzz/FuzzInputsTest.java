package dev.plover.script.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays each fuzzer's seeds, and every input that ever made it fail. */
class FuzzInputsTest {
  static List<Path> scripts() throws IOException {
    return inputsOf("ScriptFuzzer");
  }

  static List<Path> saves() throws IOException {
    return inputsOf("ScriptSaveFuzzer");
  }

  @ParameterizedTest
  @MethodSource
  void scripts(Path input) throws IOException {
    ScriptFuzzer.fuzzerTestOneInput(Files.readAllBytes(input));
  }

  @ParameterizedTest
  @MethodSource
  void saves(Path input) throws IOException {
    ScriptSaveFuzzer.fuzzerTestOneInput(Files.readAllBytes(input));
  }

  static List<Path> translations() throws IOException {
    return inputsOf("TranslationFuzzer");
  }

  @ParameterizedTest
  @MethodSource
  void translations(Path input) throws IOException {
    TranslationFuzzer.fuzzerTestOneInput(Files.readAllBytes(input));
  }

  private static List<Path> inputsOf(String fuzzer) throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/fuzz", fuzzer))) {
      return files.sorted().toList();
    }
  }
}
