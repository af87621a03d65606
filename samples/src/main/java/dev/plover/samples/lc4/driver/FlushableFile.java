package dev.plover.samples.lc4.driver;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.plover.api.InvalidInputException;
import dev.plover.samples.cli.PendingFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file that can be read whenever it has been flushed, as a trace can when a run has stopped. The
 * first flush replaces the old file, and later writes are appended. After a failure the file is as
 * the last flush left it.
 */
class FlushableFile extends OutputStream {
  private static final int BUFFER_BYTES = 1 << 16;

  private final PendingFile beginning;
  private final Path location;
  private @Nullable OutputStream end;
  private @Nullable OutputStream buffered;
  private long written;
  private long flushed;
  private boolean placed;
  private boolean failed;

  FlushableFile(PendingFile beginning, Path location) {
    this.beginning = beginning;
    this.location = location;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      (placed ? appended() : beginning).write(bytes, offset, length);
      written += length;
    } catch (IOException | InvalidInputException e) {
      failed = true;
      throw e;
    }
  }

  @Override
  public void flush() throws IOException {
    if (failed) {
      return;
    }
    try {
      if (!placed) {
        beginning.commit();
        placed = true;
      } else if (buffered != null) {
        buffered.flush();
      }
      flushed = written;
    } catch (IOException | InvalidInputException e) {
      failed = true;
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    // Closing the buffer itself would try a failed write again.
    OutputStream appending = end;
    try (beginning;
        appending) {
      flush();
    } finally {
      if (failed && placed && Files.isRegularFile(location)) {
        try (FileChannel file = FileChannel.open(location, WRITE)) {
          file.truncate(flushed);
        }
      }
    }
  }

  /** Opens the file once it is in place. A test overrides this to fill the disk. */
  OutputStream openAtEnd() throws IOException {
    return Files.newOutputStream(location, APPEND);
  }

  private OutputStream appended() throws IOException {
    if (buffered == null) {
      end = openAtEnd();
      buffered = new BufferedOutputStream(end, BUFFER_BYTES);
    }
    return buffered;
  }
}
