package dev.plover.samples.lc4.grade;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Joiner;
import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.grading.Submission;
import dev.plover.api.support.CommonCode;
import dev.plover.samples.cli.FileErrors;
import dev.plover.samples.cli.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A submission that is a folder. No link leads a read out of it. */
class FolderSubmission implements Submission {
  static final int MAX_FILES = 20_000;

  private final String name;
  private final Path root;
  private final Optional<String> folder;

  FolderSubmission(String name, Path root, Optional<String> folder) {
    this.name = name;
    this.root = root;
    this.folder = folder;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Optional<String> folder() {
    return folder;
  }

  @Override
  public List<String> paths() {
    try {
      Path top = root.toRealPath();
      try (Stream<Path> walk = Files.walk(top)) {
        List<Path> all = walk.limit(MAX_FILES + 1).toList();
        if (all.size() > MAX_FILES) {
          throw tooManyFiles(name);
        }
        return all.stream()
            .filter(path -> !Files.isDirectory(path))
            .map(path -> Joiner.on('/').join(top.relativize(path)))
            .toList();
      }
    } catch (IOException e) {
      throw FileErrors.cannot("list", name, e);
    } catch (UncheckedIOException e) {
      throw FileErrors.cannot("list", name, requireNonNull(e.getCause()));
    }
  }

  static InvalidInputException tooManyFiles(String name) {
    return CommonCode.TOO_LARGE.exception(name, "it has more than " + MAX_FILES + " files");
  }

  @Override
  public byte[] read(String path) {
    try {
      Path file = root.resolve(Workspace.pathOf(path)).toRealPath();
      if (!file.startsWith(root.toRealPath())) {
        throw TestsFileCode.BAD_SUBMISSION.exception(
            path, "it is a link to something outside the submission; hand in the file itself");
      }
      // Reading a named pipe would never end.
      if (!Files.isRegularFile(file)) {
        throw TestsFileCode.BAD_SUBMISSION.exception(path, "it is not an ordinary file");
      }
      try (InputStream in = Files.newInputStream(file)) {
        return in.readNBytes(MAX_FILE_BYTES + 1);
      }
    } catch (IOException e) {
      throw FileErrors.cannot("read", path, e);
    }
  }
}
