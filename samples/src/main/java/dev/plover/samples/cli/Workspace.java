package dev.plover.samples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.CommonCode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the files that a user names. Every failure is an {@link InvalidInputException}
 * that gives the path as it was typed.
 */
public final class Workspace {
  private static final int MIB = 1 << 20;
  private static final int SOURCE_LIMIT_MIB = 16;
  private static final String LINUX_WORKING_DIRECTORY = "/proc/self/cwd";

  private final Path directory;
  private final @Nullable Consumer<Path> onRead;

  Workspace(Path directory) {
    this(directory, /* onRead= */ null);
  }

  private Workspace(Path directory, @Nullable Consumer<Path> onRead) {
    this.directory = directory;
    this.onRead = onRead;
  }

  /** Returns the files as seen from a folder, and tells {@code onRead} of each one that is read. */
  public Workspace within(Path folder, Consumer<Path> onRead) {
    return new Workspace(directory.resolve(folder), onRead);
  }

  /** Returns the path for a name that was typed at a prompt or written in a script. */
  public static Path pathOf(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw FileErrors.badName(e);
    }
  }

  /**
   * Returns this process's working directory. In the C locale Java garbles an accent in its name,
   * and then finds no file in it; Linux has another name for it.
   */
  static Path workingDirectory() {
    boolean garbled = System.getProperty("user.dir", "").indexOf('\uFFFD') >= 0;
    return Path.of(
        garbled && Files.isDirectory(Path.of(LINUX_WORKING_DIRECTORY))
            ? LINUX_WORKING_DIRECTORY
            : "");
  }

  /** Returns where a path that the user typed really is. */
  public Path resolve(Path path) {
    return directory.resolve(path).toAbsolutePath();
  }

  /** Reads a text file of at most 16 MiB. */
  public Source readSource(Path path) {
    return readSource(path, SOURCE_LIMIT_MIB);
  }

  public Source readSource(Path path, int limitMib) {
    return Source.decode(path.toString(), readBytes(path, limitMib));
  }

  /** Reads a file of at most 16 MiB. */
  public byte[] readBytes(Path path) {
    return readBytes(path, SOURCE_LIMIT_MIB);
  }

  public byte[] readBytes(Path path, int limitMib) {
    Path file = resolve(path);
    if (onRead != null) {
      onRead.accept(file);
    }
    int limit = limitMib * MIB;
    try {
      if (Files.isRegularFile(file)) {
        if (Files.size(file) <= limit) {
          return Files.readAllBytes(file);
        }
      } else {
        // A pipe or device has no size to ask for, and may never end.
        try (InputStream in = Files.newInputStream(file)) {
          byte[] bytes = in.readNBytes(limit + 1);
          if (bytes.length <= limit) {
            return bytes;
          }
        }
      }
    } catch (IOException e) {
      throw FileErrors.cannot("read", path, e);
    }
    throw CommonCode.TOO_LARGE.exception(
        path.toString(), "the file is over the limit of " + limitMib + " MiB");
  }

  /** Writes a text file in UTF-8, whole or not at all. */
  public void write(Path path, String text) {
    write(path, text.getBytes(UTF_8));
  }

  /** Writes a file whole or not at all. */
  public void write(Path path, byte[] bytes) {
    try (PendingFile file = create(path)) {
      file.write(bytes);
      file.commit();
    }
  }

  /** Makes a folder, and those above it, unless it is there. */
  public void createFolder(Path path) {
    try {
      Files.createDirectories(resolve(path));
    } catch (IOException e) {
      throw FileErrors.cannot("create", path, e);
    }
  }

  /** Starts a file that is too large, or too slow in coming, to hold in memory. */
  public PendingFile create(Path path) {
    return new PendingFile(path, resolve(path));
  }
}
