package dev.plover.samples.maze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeFormat;
import dev.plover.api.maze.MazeReader;
import dev.plover.api.support.CommonCode;
import dev.plover.samples.cli.FileErrors;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PendingFile;
import dev.plover.samples.cli.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** Reads and writes maze files, which can be twenty times the size of the maze in memory. */
final class MazeFiles {
  private static final int MIB = 1 << 20;

  /** Holds the largest maze in the longest format, mms num. */
  private static final int FILE_LIMIT_MIB = 2047;

  /** Text that is held whole is copied as it is decoded and cut up, and the maze needs room too. */
  private static final int HEAP_PER_BYTE_HELD = 8;

  private MazeFiles() {}

  static Maze read(Host host, Path path, MazeReader reader) {
    Path file = host.files().resolve(path);
    int heldMib =
        (int) Math.min(FILE_LIMIT_MIB, Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE_HELD / MIB);
    try (Progress progress = new Progress(host, "Reading")) {
      if (Files.isRegularFile(file) && Files.size(file) > MIB) {
        try (FileChannel channel = FileChannel.open(file)) {
          if (channel.size() > (long) FILE_LIMIT_MIB * MIB) {
            throw CommonCode.TOO_LARGE.exception(
                path.toString(), "the file is over the limit of " + FILE_LIMIT_MIB + " MiB");
          }
          if (FileParts.canSplit(channel)) {
            return reader.read(new FileParts(path.toString(), channel, heldMib, progress));
          }
        }
      }
      return reader.read(host.files().readSource(path, heldMib));
    } catch (IOException e) {
      throw FileErrors.cannot("read", path, e);
    } catch (UncheckedIOException e) {
      throw FileErrors.cannot("read", path, requireNonNull(e.getCause()));
    }
  }

  static void write(Host host, Path path, Maze maze, MazeFormat format) {
    AtomicLong written = new AtomicLong();
    try (Progress progress = new Progress(host, "Writing");
        PendingFile file = host.files().create(path)) {
      maze.write(
          format,
          text -> {
            file.write(text.getBytes(UTF_8));
            progress.begin("Writing, " + written.addAndGet(text.length()) / MIB + " MiB");
          });
      file.commit();
    }
  }
}
