package dev.plover.samples.lc4.driver;

import dev.plover.api.lc4.Lc4Console;
import dev.plover.samples.lc4.display.Display;

/** Gathers a program's characters, so that a display is not redrawn for each. */
public final class ConsoleBuffer implements Lc4Console {
  private final char[] pending = new char[1 << 13];
  private final Display display;
  private int count;

  public ConsoleBuffer(Display display) {
    this.display = display;
  }

  @Override
  public void print(char character) {
    pending[count++] = character;
    if (count == pending.length) {
      flush();
    }
  }

  public void flush() {
    if (count > 0) {
      String text = new String(pending, 0, count);
      count = 0;
      display.print(text);
    }
  }
}
