package dev.plover.samples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
  private static final Path NAME = Path.of("my file.txt");

  @TempDir Path directory;
  private Workspace files;

  @BeforeEach
  void writeOldFile() {
    files = new Workspace(directory);
    files.write(NAME, "old");
  }

  @Test
  void oldFileStaysUntilTheNewOneIsWhole() {
    try (PendingFile file = files.create(NAME)) {
      file.write(new byte[1 << 20]);
      assertThat(directory.resolve(NAME)).hasContent("old");
      file.commit();
    }

    assertThat(directory.resolve(NAME)).hasSize(1 << 20);
    assertThat(directory.toFile().list()).containsExactly(NAME.toString());
  }

  @Test
  void abandonedFileLeavesNothingBehind() {
    try (PendingFile file = files.create(NAME)) {
      file.write(new byte[1 << 20]);
    }

    assertThat(directory.resolve(NAME)).hasContent("old");
    assertThat(directory.toFile().list()).containsExactly(NAME.toString());
  }

  @Test
  void missingFolderIsNamedAsItWasTyped() {
    Path path = Path.of("nowhere", "a.txt");

    assertThatThrownBy(() -> files.write(path, "new"))
        .hasMessage(path + ": error: cannot write it: no such file or directory");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void fullDiskIsReported() {
    assertThatThrownBy(() -> files.write(Path.of("/dev/full"), "new"))
        .hasMessageStartingWith("/dev/full: error: cannot write it: ");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void writesThroughASymbolicLink() throws IOException {
    Path link = Files.createSymbolicLink(directory.resolve("link"), NAME);

    files.write(link, "new");

    assertThat(link).isSymbolicLink();
    assertThat(directory.resolve(NAME)).hasContent("new");
  }

  @Test
  void oversizedFileIsRefusedUnread() throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(directory.resolve(NAME).toFile(), "rw")) {
      file.setLength((16 << 20) + 1);
    }

    assertThatThrownBy(() -> files.readSource(NAME)).hasMessageEndingWith("limit of 16 MiB");
  }
}
