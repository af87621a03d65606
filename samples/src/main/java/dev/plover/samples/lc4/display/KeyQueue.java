package dev.plover.samples.lc4.display;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;

/** Carries keys from the threads that read them to the one that runs the machine. */
public final class KeyQueue {
  /** A stream is read no further ahead of the program than this. */
  private static final int READ_AHEAD = 1 << 13;

  private final StringBuilder waiting = new StringBuilder();
  private boolean ended;

  public synchronized void add(CharSequence keys) {
    waiting.append(keys);
    notifyAll();
  }

  /** Says that no more keys will be added. */
  public synchronized void end() {
    ended = true;
    notifyAll();
  }

  /** Returns whether every key has been taken, and no more will come. */
  public synchronized boolean hasEnded() {
    return ended && waiting.isEmpty();
  }

  /** Returns all the keys typed so far. Waits up to the timeout for the first; 0 does not wait. */
  public synchronized String take(long timeoutMillis) {
    await(timeoutMillis);
    if (waiting.isEmpty()) {
      return "";
    }
    String keys = waiting.toString();
    waiting.setLength(0);
    notifyAll();
    return keys;
  }

  /** Waits up to the timeout for a key, leaves it in the queue, and says whether one came. */
  @SuppressWarnings("WaitNotInLoop") // Waking early is harmless: every caller polls.
  public synchronized boolean await(long timeoutMillis) {
    if (timeoutMillis > 0 && waiting.isEmpty()) {
      try {
        wait(timeoutMillis);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
    return !waiting.isEmpty();
  }

  /**
   * Starts adding a stream's bytes in the background, and ends the queue when the stream ends.
   *
   * @param endIfEmpty false to leave the queue open if the stream turns out to hold nothing at all
   */
  public void addInBackground(InputStream in, boolean endIfEmpty) {
    Thread reader =
        new Thread(
            () -> {
              if (addAll(in) || endIfEmpty) {
                end();
              }
            },
            "plover-keys");
    reader.setDaemon(true);
    reader.start();
  }

  private boolean addAll(InputStream in) {
    byte[] buffer = new byte[READ_AHEAD];
    boolean any = false;
    try {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        any = true;
        addWhenThereIsRoom(new String(buffer, 0, count, ISO_8859_1));
      }
    } catch (IOException | InterruptedException e) {
      // To the program, a stream that cannot be read is one that has ended.
      return any;
    }
    return any;
  }

  private synchronized void addWhenThereIsRoom(String keys) throws InterruptedException {
    while (waiting.length() >= READ_AHEAD) {
      wait();
    }
    add(keys);
  }
}
