package dev.plover.rooms.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Replays each fuzzer's seeds, and every input that ever made it fail. */
class FuzzInputsTest {
  @Test
  void roomFiles() throws IOException {
    replay("RoomFilesFuzzer", RoomFilesFuzzer::fuzzerTestOneInput);
  }

  @Test
  void saves() throws IOException {
    replay("RoomSaveFuzzer", RoomSaveFuzzer::fuzzerTestOneInput);
  }

  private static void replay(String name, Consumer<byte[]> fuzzer) throws IOException {
    try (Stream<Path> listing = Files.list(Path.of("src/test/resources/fuzz", name))) {
      List<Path> inputs = listing.toList();
      assertThat(inputs).isNotEmpty();
      for (Path input : inputs) {
        byte[] data = Files.readAllBytes(input);
        assertThatCode(() -> fuzzer.accept(data)).as("%s", input).doesNotThrowAnyException();
      }
    }
  }
}
