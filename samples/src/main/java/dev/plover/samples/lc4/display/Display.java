package dev.plover.samples.lc4.display;

import dev.plover.api.lc4.Frame;

/** A screen, a console and a keyboard for a running machine. */
public interface Display extends AutoCloseable {
  /** Shows a picture. Showing the same one again costs little. */
  void show(Frame frame);

  /** Adds text to the console. */
  void print(String text);

  /** Returns what the person at this display types. */
  KeyQueue keys();

  /** Returns false once the person has asked to stop. */
  boolean isOpen();

  /** Returns whether the way they asked was Ctrl-C. */
  default boolean wasInterrupted() {
    return false;
  }

  /** Hands the terminal back, so that messages can be printed. A window stays open. */
  default void release() {}

  /** If closing would take the last picture away, waits until the person has seen enough. */
  default void awaitDismissal() {}

  @Override
  void close();
}
