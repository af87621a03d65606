package dev.plover.samples.lc4.prompt;

import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.samples.cli.Host;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** Commands from a pipe or a file, with no prompt shown. Each waits for the one before it. */
final class PipedPrompt implements Prompt {
  private final Host host;
  private final Owner owner;
  private @Nullable CompletableFuture<Optional<String>> readAhead;
  private @Nullable Object previousHandler;
  private volatile boolean signaled;
  private boolean interrupted;

  PipedPrompt(Host host, Owner owner) {
    this.host = host;
    this.owner = owner;
  }

  @Override
  public Optional<String> readLine() {
    // With no command running, Ctrl-C ends the process as usual.
    close();
    Optional<String> line = readAhead == null ? host.readLine() : join(readAhead);
    readAhead = null;
    interrupted &= line.isEmpty();
    return line;
  }

  @Override
  public void poll(Lc4Simulator simulator, boolean keysWanted) {
    if (previousHandler == null) {
      previousHandler = Signals.register("INT", () -> signaled = true);
    }
    if (signaled) {
      signaled = false;
      interrupted = true;
      simulator.interrupt();
    } else if (nextLine().isDone() && join(nextLine()).filter(Prompt::isStop).isPresent()) {
      readAhead = null;
      simulator.interrupt();
    }
  }

  /** A window is waited for only while the pipe is open and has nothing more to say. */
  @Override
  public boolean keysMayCome() {
    return owner.hasWindow() && !nextLine().isDone();
  }

  @Override
  public boolean endedByInterrupt() {
    return interrupted;
  }

  @Override
  public void close() {
    if (previousHandler != null) {
      Signals.unregister("INT", previousHandler);
      previousHandler = null;
    }
  }

  private CompletableFuture<Optional<String>> nextLine() {
    if (readAhead == null) {
      readAhead = CompletableFuture.supplyAsync(host::readLine, PipedPrompt::startDaemon);
    }
    return readAhead;
  }

  private static void startDaemon(Runnable task) {
    Thread thread = new Thread(task, "plover-commands");
    thread.setDaemon(true);
    thread.start();
  }

  private static Optional<String> join(CompletableFuture<Optional<String>> line) {
    try {
      return line.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
