package dev.plover.samples.lc4.grade;

import com.google.common.io.MoreFiles;
import dev.plover.samples.cli.UsageException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;

/** Writes the zip file from which Gradescope builds an autograder. */
final class AutograderZip {
  private static final String SETUP =
      """
      #!/usr/bin/env bash
      set -euo pipefail
      apt-get update
      apt-get install -y --no-install-recommends openjdk-17-jre-headless
      """;

  private static final String RUN =
      """
      #!/usr/bin/env bash
      # Gradescope copies this to /autograder, beside source, submission and results.
      set -euo pipefail
      cd "$(dirname "$0")"
      mkdir -p results
      LC_ALL=C.UTF-8 exec java -jar source/plover.jar lc4 grade --json results/results.json \\
        'source/homework/%s' submission
      """;

  private AutograderZip() {}

  /** Returns the jar that this command runs from. */
  static Path ownJar() {
    try {
      Path location =
          Path.of(AutograderZip.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isRegularFile(location)) {
        return location;
      }
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
    throw new UsageException("--autograder packs plover.jar, so run it from that jar");
  }

  /** Returns the zip file's bytes. It is made with the JDK's zip file system, which keeps modes. */
  static byte[] of(Path jar, StaffFolder homework) throws IOException {
    Path scratch = Files.createTempDirectory("plover");
    Path file = scratch.resolve("autograder.zip");
    try {
      try (FileSystem zip =
          FileSystems.newFileSystem(
              file, Map.of("create", "true", "enablePosixFileAttributes", "true"))) {
        addScript(zip, "setup.sh", SETUP);
        addScript(zip, "run_autograder", RUN.formatted(homework.testsPath().replace("'", "'\\''")));
        Files.write(zip.getPath("plover.jar"), Files.readAllBytes(jar));
        for (Map.Entry<String, byte[]> entry : homework.filesRead().entrySet()) {
          Path path = zip.getPath("homework", entry.getKey());
          MoreFiles.createParentDirectories(path);
          Files.write(path, entry.getValue());
        }
      }
      return Files.readAllBytes(file);
    } finally {
      Files.deleteIfExists(file);
      Files.delete(scratch);
    }
  }

  private static void addScript(FileSystem zip, String name, String text) throws IOException {
    Files.setPosixFilePermissions(
        Files.writeString(zip.getPath(name), text), PosixFilePermissions.fromString("rwxr-xr-x"));
  }
}
