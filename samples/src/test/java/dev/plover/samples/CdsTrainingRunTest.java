package dev.plover.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CdsTrainingRunTest {
  /** The launcher ignores failures, and would quietly start those commands slower. */
  @Test
  void everyCommandSucceedsOrReachesItsPrompt(@TempDir Path directory) throws IOException {
    assertThat(CdsTrainingRun.perform(directory))
        .allSatisfy((command, status) -> assertThat(status).as(command).isIn(0, 6));
  }
}
