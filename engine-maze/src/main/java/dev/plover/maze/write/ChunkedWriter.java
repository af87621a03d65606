package dev.plover.maze.write;

import dev.plover.api.support.Interrupts;
import java.util.function.Consumer;

/** Gathers text and hands it on in pieces, since even one row of a maze can be enormous. */
final class ChunkedWriter {
  private static final int LENGTH = 1 << 14;

  private final StringBuilder pending = new StringBuilder();
  private final Consumer<String> out;

  ChunkedWriter(Consumer<String> out) {
    this.out = out;
  }

  ChunkedWriter add(char c) {
    pending.append(c);
    if (pending.length() >= LENGTH) {
      flush();
    }
    return this;
  }

  ChunkedWriter add(String text) {
    for (int i = 0; i < text.length(); i++) {
      add(text.charAt(i));
    }
    return this;
  }

  ChunkedWriter addNumber(int number) {
    pending.append(number);
    return this;
  }

  void flush() {
    Interrupts.check();
    if (!pending.isEmpty()) {
      out.accept(pending.toString());
      pending.setLength(0);
    }
  }
}
