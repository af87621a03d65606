package dev.plover.samples.lc4.grade;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Joiner;
import dev.plover.api.Source;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.grading.Submission;
import dev.plover.samples.cli.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** Reads the files beside a tests file, and remembers which they were. */
final class StaffFolder implements StaffFiles {
  private final Workspace workspace;
  private final Path testsFile;
  private final boolean localPaths;
  private final Map<Path, byte[]> read = new ConcurrentSkipListMap<>();

  /**
   * Starts at a tests file.
   *
   * @param localPaths whether replay commands are for this machine, rather than a student's folder
   */
  StaffFolder(Workspace workspace, Path testsFile, boolean localPaths) {
    this.workspace = workspace;
    this.testsFile = testsFile;
    this.localPaths = localPaths;
  }

  Source tests() {
    return Source.decode(
        testsFile.toString(),
        remember(testsFile, workspace.readBytes(testsFile, TestsFile.LIMIT_MIB)));
  }

  @Override
  public ProgramFile read(String name) {
    Path path = locate(name);
    byte[] bytes = remember(path, workspace.readBytes(path));
    return ProgramFile.of(String.valueOf(localPaths ? path : path.getFileName()), bytes);
  }

  @Override
  public Optional<Submission> solution(String name) {
    Path path = locate(name);
    if (!Files.exists(workspace.resolve(path))) {
      return Optional.empty();
    }
    if (!Files.isDirectory(workspace.resolve(path))) {
      remember(path, workspace.readBytes(path));
      return Optional.of(new ZipSubmission(name, workspace.resolve(path)));
    }
    return Optional.of(
        new FolderSubmission(name, workspace.resolve(path), Optional.empty()) {
          @Override
          public byte[] read(String file) {
            return remember(path.resolve(file), super.read(file));
          }
        });
  }

  private Path locate(String name) {
    Path path = Workspace.pathOf(name.replace('\\', '/'));
    checkArgument(
        path.getRoot() == null,
        "a path starts at the tests file's folder, so that it works on other machines too");
    return testsFile.resolveSibling(path);
  }

  private byte[] remember(Path path, byte[] bytes) {
    read.put(absolute(path), bytes);
    return bytes;
  }

  private Path absolute(Path path) {
    return workspace.resolve(path).normalize();
  }

  /** Returns every file that was read, by its path from the one folder that holds them all. */
  Map<String, byte[]> filesRead() {
    Map<String, byte[]> files = new TreeMap<>();
    read.forEach((path, bytes) -> files.put(fromRoot(path), bytes));
    return files;
  }

  /** Returns the tests file's path among {@link #filesRead}. */
  String testsPath() {
    return fromRoot(absolute(testsFile));
  }

  private String fromRoot(Path file) {
    Path root = requireNonNull(absolute(testsFile).getParent());
    for (Path other : read.keySet()) {
      while (!other.startsWith(root)) {
        root = requireNonNull(root.getParent());
      }
    }
    return Joiner.on('/').join(root.relativize(file));
  }
}
