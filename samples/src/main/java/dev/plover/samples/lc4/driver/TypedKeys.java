package dev.plover.samples.lc4.driver;

import dev.plover.samples.lc4.display.Display;
import dev.plover.samples.lc4.display.KeyQueue;
import org.jspecify.annotations.Nullable;

/** Keys from a person. The machine runs on while none comes. */
public final class TypedKeys implements KeySource {
  private final Display display;
  private final ConsoleBuffer console;
  private @Nullable KeyQueue queue;
  private long emptyPolls;
  private long nanosBlocked;

  public TypedKeys(Display display, ConsoleBuffer console) {
    this.display = display;
    this.console = console;
  }

  /** The keyboard is opened only for a program that uses it, and after its first prompt is out. */
  private KeyQueue queue() {
    if (queue == null) {
      long start = System.nanoTime();
      console.flush();
      queue = display.keys();
      nanosBlocked = System.nanoTime() - start;
    }
    return queue;
  }

  @Override
  public CharSequence moreKeys() {
    String keys = queue().take(0);
    emptyPolls += keys.isEmpty() ? 1 : 0;
    return keys;
  }

  @Override
  public boolean hasEnded() {
    return queue().hasEnded();
  }

  @Override
  public boolean await(long millis) {
    return queue().await(millis);
  }

  @Override
  public long emptyPolls() {
    return emptyPolls;
  }

  @Override
  public long nanosBlocked() {
    return nanosBlocked;
  }
}
