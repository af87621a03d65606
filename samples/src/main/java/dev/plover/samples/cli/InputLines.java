package dev.plover.samples.cli;

import com.google.common.primitives.Bytes;
import dev.plover.api.Source;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Limits;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/**
 * Standard input a line at a time. It is often a file, so each line goes through {@link
 * Source#decode}; but it is also often a person, so nothing past a line's end is waited for.
 */
final class InputLines {
  private static final String NAME = "standard input";

  private final InputStream in;

  /**
   * The input's first bytes, if they decode to no text. They then say how the rest is encoded, so
   * they go before every line, and are as long as one code unit.
   */
  private byte[] preamble = {};

  private boolean started;
  private boolean afterCarriageReturn;
  private boolean ended;

  InputLines(InputStream in) {
    this.in = new BufferedInputStream(in);
  }

  /** Waits for a line. Empty means that input has ended. */
  Optional<String> next() {
    try {
      return ended ? Optional.empty() : readLine();
    } catch (IOException e) {
      throw FileErrors.cannot("read", NAME, e);
    }
  }

  private Optional<String> readLine() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    while (true) {
      byte[] unit = in.readNBytes(Math.max(1, preamble.length));
      if (unit.length == 0) {
        ended = true;
        return line.size() == 0 ? Optional.empty() : Optional.of(decode(line.toByteArray()));
      }
      int bits = unit[0] | unit[unit.length - 1];
      boolean endsLine = (bits == '\n' || bits == '\r') && decode(unit).equals("\n");
      boolean completesCrLf = endsLine && bits == '\n' && afterCarriageReturn;
      afterCarriageReturn = endsLine && bits == '\r';
      if (!endsLine) {
        append(line, unit);
      } else if (!completesCrLf) {
        started = true;
        return Optional.of(decode(line.toByteArray()));
      }
    }
  }

  private void append(ByteArrayOutputStream line, byte[] unit) {
    if (line.size() / unit.length == Limits.SOURCE_LENGTH) {
      throw CommonCode.TOO_LARGE.exception(NAME, "a line is over the limit of 16 MiB");
    }
    line.writeBytes(unit);
    if (!started && line.size() == 2) {
      started = true;
      if (decode(line.toByteArray()).isEmpty()) {
        preamble = line.toByteArray();
        line.reset();
      }
    }
  }

  private String decode(byte[] bytes) {
    return Source.decode(NAME, Bytes.concat(preamble, bytes)).text();
  }
}
