package dev.plover.samples.lc4;

import static java.nio.file.StandardOpenOption.APPEND;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.SimulatorFiles;
import dev.plover.samples.cli.PendingFile;
import dev.plover.samples.cli.Workspace;
import dev.plover.samples.display.Png;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files that a simulator's commands name, as seen from the working directory. */
final class SimFiles implements SimulatorFiles {
  private final Workspace files;

  SimFiles(Workspace files) {
    this.files = files;
  }

  @Override
  public Optional<byte[]> read(String name) throws IOException {
    Path path = pathOf(name);
    if (Files.notExists(files.resolve(path))) {
      return Optional.empty();
    }
    return Optional.of(
        FileNames.hasExtension(path, ".obj")
            ? files.readBytes(path, ProgramFiles.OBJECT_LIMIT_MIB)
            : files.readBytes(path));
  }

  @Override
  public OutputStream create(String name) throws IOException {
    Path path = pathOf(name);
    return new GrowingFile(files.create(path), files.resolve(path));
  }

  @Override
  public void writePicture(String name, Frame frame) throws IOException {
    files.write(pathOf(name), Png.encode(frame));
  }

  private static Path pathOf(String name) throws IOException {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw new IOException("no file can have this name", e);
    }
  }

  /**
   * Replaces the old file when it is first flushed or closed, unless a write has failed. What is
   * written after that is appended, because a trace can be read whenever a run has stopped.
   */
  private static final class GrowingFile extends OutputStream {
    private static final int BUFFER_BYTES = 1 << 16;

    private final PendingFile beginning;
    private final Path location;
    private boolean placed;
    private boolean failed;
    private @Nullable OutputStream rest;

    GrowingFile(PendingFile beginning, Path location) {
      this.beginning = beginning;
      this.location = location;
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (placed) {
        if (rest == null) {
          rest = new BufferedOutputStream(Files.newOutputStream(location, APPEND), BUFFER_BYTES);
        }
        rest.write(bytes, offset, length);
        return;
      }
      try {
        beginning.write(bytes, offset, length);
      } catch (InvalidInputException e) {
        failed = true;
        throw e;
      }
    }

    @Override
    public void flush() throws IOException {
      if (rest != null) {
        rest.flush();
      } else if (!placed && !failed) {
        placed = true;
        beginning.commit();
      }
    }

    @Override
    public void close() throws IOException {
      try (beginning) {
        if (rest == null) {
          flush();
        } else {
          rest.close();
        }
      }
    }
  }
}
