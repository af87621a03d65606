package dev.plover.samples.maze;

import dev.plover.api.Source;
import dev.plover.api.support.CommonCode;
import dev.plover.samples.cli.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** An open text file as parts that end at line ends, read afresh each time it is gone through. */
final class FileParts implements Iterable<Source> {
  private static final int USUAL_PART_BYTES = 1 << 18;
  private static final int PROBE_BYTES = 16;

  private final String name;
  private final FileChannel channel;
  private final long size;
  private final int lineLimitMib;
  private final Progress progress;
  private int passes;

  FileParts(String name, FileChannel channel, int lineLimitMib, Progress progress)
      throws IOException {
    this.name = name;
    this.channel = channel;
    this.size = channel.size();
    this.lineLimitMib = lineLimitMib;
    this.progress = progress;
  }

  /**
   * Returns whether a line-feed byte ends a line in this file, so that it can be cut there. In
   * UTF-16 it does not. {@link Source#decode} picks the encoding, so it is asked.
   */
  static boolean canSplit(FileChannel channel) throws IOException {
    ByteBuffer start = ByteBuffer.allocate(PROBE_BYTES + 1);
    channel.read(start, 0);
    return Source.decode("", start.put(PROBE_BYTES, (byte) '\n').array()).text().endsWith("\n");
  }

  @Override
  public Iterator<Source> iterator() {
    return new Iterator<>() {
      private long position;
      private int partsRead;

      @Override
      public boolean hasNext() {
        return position < size;
      }

      @Override
      public Source next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        // A glance at the first part, to tell the format, is no pass.
        if (++partsRead == 2) {
          progress.begin("Reading, pass " + ++passes);
        }
        byte[] part = partAt(position);
        position += part.length;
        progress.update((double) position / size);
        return Source.decode(name, part);
      }
    };
  }

  private byte[] partAt(long position) {
    long limit = (long) lineLimitMib << 20;
    for (long length = USUAL_PART_BYTES; ; length = Math.min(limit, 2 * length)) {
      byte[] bytes = read(position, (int) Math.min(length, size - position));
      int end = position + bytes.length == size ? bytes.length : afterLastLineEnd(bytes);
      if (end > 0) {
        return Arrays.copyOf(bytes, end);
      } else if (length >= limit) {
        throw CommonCode.TOO_LARGE.exception(
            name,
            "a line is over the limit of " + lineLimitMib + " MiB, which rises with Java's -Xmx");
      }
    }
  }

  private static int afterLastLineEnd(byte[] bytes) {
    for (int end = bytes.length; end > 0; end--) {
      // A CR in the last place may be the first half of a CRLF.
      if (bytes[end - 1] == '\n' || (bytes[end - 1] == '\r' && end < bytes.length)) {
        return end;
      }
    }
    return 0;
  }

  private byte[] read(long position, int length) {
    ByteBuffer buffer = ByteBuffer.allocate(length);
    try {
      while (buffer.hasRemaining()) {
        if (channel.read(buffer, position + buffer.position()) < 0) {
          throw new IOException("it was cut short while being read");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return buffer.array();
  }
}
