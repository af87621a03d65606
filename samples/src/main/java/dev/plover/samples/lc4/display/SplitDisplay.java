package dev.plover.samples.lc4.display;

import dev.plover.api.lc4.Frame;
import dev.plover.samples.cli.UsageException;
import org.jspecify.annotations.Nullable;

/** Keeps the console and keyboard of a display, and puts the picture in a window beside it. */
public final class SplitDisplay implements Display {
  private final Display base;
  private final String title;
  private final ConsoleText beforeWindow = new ConsoleText();
  private @Nullable WindowDisplay window;
  private @Nullable KeyQueue windowKeys;
  private boolean windowFailed;

  private SplitDisplay(Display base, String title) {
    this.base = base;
    this.title = title;
  }

  /** Opens the window only if the program draws. Should that fail, the base shows the picture. */
  public static SplitDisplay whenDrawn(Display base, String title) {
    return new SplitDisplay(base, title);
  }

  /** Opens the window now, adding what is typed in it to the given queue. */
  public static SplitDisplay now(Display base, String title, KeyQueue keys) {
    SplitDisplay display = new SplitDisplay(base, title);
    display.window = new WindowDisplay(title, keys);
    display.windowKeys = keys;
    return display;
  }

  @Override
  public void show(Frame frame) {
    if (window == null && !windowFailed && !HalfBlockRenderer.isBlank(frame)) {
      try {
        window = new WindowDisplay(title, base.keys());
        window.print(beforeWindow.toString());
      } catch (UsageException noScreen) {
        windowFailed = true;
      }
    }
    (window == null ? base : window).show(frame);
  }

  @Override
  public void print(String text) {
    base.print(text);
    if (window == null) {
      beforeWindow.append(text);
    } else {
      window.print(text);
    }
  }

  @Override
  public KeyQueue keys() {
    return windowKeys == null ? base.keys() : windowKeys;
  }

  @Override
  public boolean isOpen() {
    return base.isOpen() && (window == null || window.isOpen());
  }

  @Override
  public boolean wasInterrupted() {
    return base.wasInterrupted();
  }

  @Override
  public void release() {
    base.release();
  }

  @Override
  public void awaitDismissal() {
    if (window != null && isOpen()) {
      window.awaitDismissal();
    }
  }

  @Override
  public void close() {
    try (base) {
      if (window != null) {
        window.close();
      }
    }
  }
}
