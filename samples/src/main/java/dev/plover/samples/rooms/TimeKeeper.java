package dev.plover.samples.rooms;

import dev.plover.samples.cli.Workspace;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells the time by way of a file. A second thread, woken for each request, writes it; the asking
 * thread reads it back. One lock covers the file and the turn-taking.
 */
final class TimeKeeper implements AutoCloseable {
  private static final Path FILE = Path.of("currentTime.txt");

  private final Workspace files;
  private final Supplier<LocalDateTime> clock;
  private final Lock lock = new ReentrantLock();
  private final Condition changed = lock.newCondition();
  private boolean started;
  private boolean wanted;
  private boolean closed;
  private @Nullable Throwable failure;

  TimeKeeper(Workspace files, Supplier<LocalDateTime> clock) {
    this.files = files;
    this.clock = clock;
  }

  static LocalDateTime localTime() {
    return LocalDateTime.now(ZoneId.systemDefault());
  }

  /** Has the time written, and returns what the file then says. Throws what the writer met. */
  String tell() {
    lock.lock();
    try {
      if (!started) {
        new Thread(this::writeWhenWanted, "time keeper").start();
        started = true;
      }
      wanted = true;
      changed.signalAll();
      while (wanted) {
        changed.awaitUninterruptibly();
      }
      if (failure instanceof RuntimeException exception) {
        throw exception;
      } else if (failure instanceof Error error) {
        throw error;
      }
      return files.readSource(FILE).text().stripTrailing();
    } finally {
      lock.unlock();
    }
  }

  private void writeWhenWanted() {
    lock.lock();
    try {
      while (!closed) {
        if (wanted) {
          failure = write();
          wanted = false;
          changed.signalAll();
        }
        changed.awaitUninterruptibly();
      }
    } finally {
      lock.unlock();
    }
  }

  /** Returns any failure rather than dying of it, which would leave the asker waiting forever. */
  private @Nullable Throwable write() {
    try {
      files.write(FILE, format(clock.get()) + "\n");
      return null;
    } catch (RuntimeException | Error e) {
      return e;
    }
  }

  /** Gives " 1:03pm, Tuesday, September 13, 2016", the hour padded with a space. */
  private static String format(LocalDateTime time) {
    String half = time.getHour() < 12 ? "am" : "pm";
    return DateTimeFormatter.ofPattern("pph:mm'" + half + "', EEEE, MMMM d, uuuu", Locale.US)
        .format(time);
  }

  @Override
  public void close() {
    lock.lock();
    try {
      closed = true;
      changed.signalAll();
    } finally {
      lock.unlock();
    }
  }
}
