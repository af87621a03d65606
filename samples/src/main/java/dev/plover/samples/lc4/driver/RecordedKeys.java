package dev.plover.samples.lc4.driver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plover.samples.cli.FileErrors;
import java.io.IOException;
import java.io.InputStream;

/**
 * Keys from a file or a pipe. The machine stands still until the next byte or the end has come, so
 * a run does not depend on how fast they come; and nothing is read until the program asks.
 */
public final class RecordedKeys implements KeySource {
  private final InputStream in;
  private final ConsoleBuffer console;
  private final byte[] buffer = new byte[1 << 13];
  private boolean ended;
  private long nanosBlocked;

  public RecordedKeys(InputStream in, ConsoleBuffer console) {
    this.in = in;
    this.console = console;
  }

  @Override
  public CharSequence moreKeys() {
    if (ended) {
      return "";
    }
    // Whoever writes to the pipe may be waiting for the prompt.
    console.flush();
    long start = System.nanoTime();
    try {
      int count = in.read(buffer);
      ended = count < 0;
      return ended ? "" : new String(buffer, 0, count, ISO_8859_1);
    } catch (IOException e) {
      throw FileErrors.cannot("read", "standard input", e);
    } finally {
      nanosBlocked += System.nanoTime() - start;
    }
  }

  /** {@link #moreKeys} blocks, so a program that is found waiting will never get another key. */
  @Override
  public boolean hasEnded() {
    return true;
  }

  @Override
  public boolean await(long millis) {
    return false;
  }

  @Override
  public long emptyPolls() {
    return 0;
  }

  @Override
  public long nanosBlocked() {
    return nanosBlocked;
  }
}
