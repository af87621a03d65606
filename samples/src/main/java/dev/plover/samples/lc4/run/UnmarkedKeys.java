package dev.plover.samples.lc4.run;

import dev.plover.samples.cli.Host;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;

/** Recorded keys without the byte-order mark that an editor may have put before them. */
final class UnmarkedKeys extends PushbackInputStream {
  private static final byte[] UTF_8 = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
  private static final byte[] UTF_16_LE = {(byte) 0xFF, (byte) 0xFE};
  private static final byte[] UTF_16_BE = {(byte) 0xFE, (byte) 0xFF};

  private final Host host;
  private boolean started;

  UnmarkedKeys(InputStream keys, Host host) {
    super(keys, UTF_8.length);
    this.host = host;
  }

  @Override
  public int read() throws IOException {
    start();
    return super.read();
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    start();
    // Asked for more than was pushed back, the superclass would wait for a key that may never come.
    int pushedBack = buf.length - pos;
    return super.read(buffer, offset, pushedBack > 0 ? Math.min(length, pushedBack) : length);
  }

  private void start() throws IOException {
    if (started) {
      return;
    }
    started = true;
    if (startsWith(UTF_8)) {
      skipNBytes(UTF_8.length);
    } else if (startsWith(UTF_16_LE) || startsWith(UTF_16_BE)) {
      host.warning(
          "the keys start with the byte-order mark of UTF-16, but each byte is taken as a key;"
              + " save them as ASCII or UTF-8");
    }
  }

  /** Reads no further than the first byte that differs, as whoever writes may await an answer. */
  private boolean startsWith(byte[] mark) throws IOException {
    byte[] seen = new byte[mark.length];
    int count = 0;
    for (int next; count < mark.length && (next = super.read()) >= 0; ) {
      seen[count++] = (byte) next;
      if (seen[count - 1] != mark[count - 1]) {
        break;
      }
    }
    unread(seen, 0, count);
    return Arrays.equals(seen, mark);
  }
}
