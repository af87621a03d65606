package dev.plover.samples.lc4.session;

import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.samples.lc4.prompt.Prompt;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Waits for a prompt's next line on a thread of its own, so that the simulator's thread stays free
 * for the window. Only one of the two threads uses the prompt at a time.
 */
final class BackgroundPrompt implements AutoCloseable {
  private static final long CLOSING_MILLIS = 1000;

  private final Prompt prompt;
  private final boolean onTerminal;
  private final Executor simulatorThread;
  private final ExecutorService reader =
      Executors.newSingleThreadExecutor(BackgroundPrompt::newDaemon);
  private boolean reading;
  private boolean ended;

  BackgroundPrompt(Prompt prompt, boolean onTerminal, Executor simulatorThread) {
    this.prompt = prompt;
    this.onTerminal = onTerminal;
    this.simulatorThread = simulatorThread;
  }

  /**
   * Starts to wait for a line, unless that is under way or input has ended. The line, or empty at
   * the end of input, is handed over on the simulator's thread.
   */
  void requestLine(Consumer<Optional<String>> receiver) {
    if (isUnavailable()) {
      return;
    }
    reading = true;
    reader.execute(() -> read(receiver));
  }

  private static Thread newDaemon(Runnable task) {
    Thread thread = new Thread(task, "plover-prompt");
    thread.setDaemon(true);
    return thread;
  }

  private void read(Consumer<Optional<String>> receiver) {
    try {
      Optional<String> line = prompt.readLine();
      simulatorThread.execute(
          () -> {
            reading = false;
            ended = line.isEmpty();
            receiver.accept(line);
          });
    } catch (RuntimeException e) {
      simulatorThread.execute(
          () -> {
            throw e;
          });
    }
  }

  boolean isEditingLine() {
    return onTerminal && reading;
  }

  /** See {@link Prompt#poll}. A run that the window began leaves the prompt at its line. */
  void poll(Lc4Simulator simulator, boolean keysWanted) {
    if (!isUnavailable()) {
      prompt.poll(simulator, keysWanted);
    }
  }

  boolean keysMayCome() {
    return isUnavailable() || prompt.keysMayCome();
  }

  boolean endedByInterrupt() {
    return prompt.endedByInterrupt();
  }

  private boolean isUnavailable() {
    return reading || ended;
  }

  @Override
  public void close() {
    try (prompt) {
      reader.shutdownNow();
      // The line editor must leave the terminal as it found it. A pipe's reader cannot be woken.
      if (onTerminal) {
        reader.awaitTermination(CLOSING_MILLIS, TimeUnit.MILLISECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
