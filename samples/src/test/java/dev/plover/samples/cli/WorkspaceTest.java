package dev.plover.samples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.stream.Stream;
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
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void writesThroughAChainOfDanglingLinks() throws IOException {
    Files.createSymbolicLink(directory.resolve("second"), Path.of("not yet"));
    Path link = Files.createSymbolicLink(directory.resolve("first"), Path.of("second"));

    files.write(link, "new");

    assertThat(link).isSymbolicLink();
    assertThat(directory.resolve("not yet")).hasContent("new");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void loopOfLinksIsRefused() throws IOException {
    Path link = Files.createSymbolicLink(directory.resolve("loop"), Path.of("loop"));

    assertThatThrownBy(() -> files.write(link, "new")).hasMessageEndingWith("symbolic links");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void linkToAnOpenDescriptorAppends() throws IOException {
    Path log = directory.resolve(NAME).toRealPath();
    try (RandomAccessFile open = new RandomAccessFile(log.toFile(), "rw");
        Stream<Path> descriptors = Files.list(Path.of("/dev/fd"))) {
      Path descriptor = descriptors.filter(path -> leadsTo(path, log)).findAny().orElseThrow();

      files.write(Files.createSymbolicLink(directory.resolve("link"), descriptor), " and new");

      assertThat(open.readLine()).isEqualTo("old and new");
    }
  }

  private static boolean leadsTo(Path descriptor, Path file) {
    try {
      return Files.readSymbolicLink(descriptor).equals(file);
    } catch (IOException closedSince) {
      return false;
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void draftOfAPrivateFileIsPrivate() throws IOException {
    Files.setPosixFilePermissions(
        directory.resolve(NAME), PosixFilePermissions.fromString("rw-------"));

    try (PendingFile file = files.create(NAME)) {
      file.write(1);
      assertThat(directory.toFile().listFiles())
          .extracting(
              each -> PosixFilePermissions.toString(Files.getPosixFilePermissions(each.toPath())))
          .containsExactly("rw-------", "rw-------");
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void rootKeepsAnotherUsersOwnership() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"));
    UserPrincipal other =
        directory.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("1234");
    Files.setOwner(directory.resolve(NAME), other);

    files.write(NAME, "new");

    assertThat(Files.getOwner(directory.resolve(NAME))).isEqualTo(other);
  }

  @Test
  void oversizedFileIsRefusedUnread() throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(directory.resolve(NAME).toFile(), "rw")) {
      file.setLength((16 << 20) + 1);
    }

    assertThatThrownBy(() -> files.readSource(NAME)).hasMessageEndingWith("limit of 16 MiB");
  }
}
