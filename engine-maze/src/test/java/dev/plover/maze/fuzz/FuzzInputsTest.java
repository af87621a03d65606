package dev.plover.maze.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Replays each fuzzer's seeds and past findings, whole and cut short at every length. */
class FuzzInputsTest {
  @Test
  void mazeFiles() throws Exception {
    replay("MazeFileFuzzer", MazeFileFuzzer::fuzzerTestOneInput);
  }

  @Test
  void snapshots() throws Exception {
    replay("MazeSnapshotFuzzer", MazeSnapshotFuzzer::fuzzerTestOneInput);
  }

  private static void replay(String name, Consumer<byte[]> fuzzer) throws Exception {
    Path corpus = Path.of(FuzzInputsTest.class.getResource("/fuzz/" + name).toURI());
    List<Path> inputs;
    try (Stream<Path> files = Files.list(corpus)) {
      inputs = files.toList();
    }
    assertThat(inputs).isNotEmpty();
    for (Path input : inputs) {
      byte[] data = Files.readAllBytes(input);
      for (int length = 0; length <= data.length; length++) {
        byte[] prefix = Arrays.copyOf(data, length);
        assertThatCode(() -> fuzzer.accept(prefix))
            .as("%d bytes of %s", length, input.getFileName())
            .doesNotThrowAnyException();
      }
    }
  }
}
