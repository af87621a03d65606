package dev.plover.lc4.sim;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.lc4.Lc4Machine.Backend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Scripts with everything that PennSim 2.2.1 printed and wrote for them. */
class RecordedCasesTest {
  static final Path CASES = Path.of("src/test/resources/cases/machine");

  private static final List<String> WRITTEN =
      List.of("trace", "video", "raw", "check", "coe", "hex", "disasm");

  static List<Arguments> cases() throws IOException {
    List<Arguments> cases = new ArrayList<>();
    try (Stream<Path> folders = Files.list(CASES)) {
      for (Path folder : folders.sorted().toList()) {
        if (Files.exists(folder.resolve("expected.out"))) {
          for (Backend backend : Backend.values()) {
            cases.add(Arguments.of(folder.getFileName().toString(), backend));
          }
        }
      }
    }
    return cases;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void matchesPennSim(String name, Backend backend) throws IOException {
    MemoryFiles files = MemoryFiles.copyOf(CASES.resolve(name));
    Session session = new Session(files, backend, builder -> builder);

    List<String> replies = session.script(files.text("script.txt"));

    assertThat(lines(replies, /* faults= */ false)).isEqualTo(files.text("expected.out"));
    assertThat(lines(replies, /* faults= */ true)).isEqualTo(files.text("expected.faults"));
    assertThat(session.console).hasToString(files.text("expected.console"));
    for (String kind : WRITTEN) {
      assertThat(files.text("actual." + kind)).as(kind).isEqualTo(files.text("expected." + kind));
    }
  }

  /** A traced machine takes its slowest path, so this is what tries the fast ones. */
  @ParameterizedTest
  @MethodSource("cases")
  void matchesPennSimWithoutTheTrace(String name, Backend backend) throws IOException {
    MemoryFiles files = MemoryFiles.copyOf(CASES.resolve(name));
    Session session = new Session(files, backend, builder -> builder);

    List<String> replies = session.script(files.text("script.txt").replaceAll("(?m)^trace .*", ""));

    assertThat(lines(replies, /* faults= */ false))
        .isEqualTo(files.text("expected.out").replaceAll("(?m)^Tracing .*\n", ""));
    assertThat(lines(replies, /* faults= */ true)).isEqualTo(files.text("expected.faults"));
    assertThat(session.console).hasToString(files.text("expected.console"));
  }

  private static String lines(List<String> replies, boolean faults) {
    return replies.stream()
        .filter(line -> line.startsWith("Illegal") == faults)
        .map(line -> line + "\n")
        .collect(joining());
  }
}
