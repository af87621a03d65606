package dev.plover.samples.lc4.display;

import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;

/** Gives the keys typed in a Swing component to the program. */
public final class KeyForwarder extends KeyAdapter {
  private final KeyQueue keys;

  public KeyForwarder(KeyQueue keys) {
    this.keys = keys;
  }

  @Override
  public void keyPressed(KeyEvent event) {
    // A read-only text area would beep at these.
    if ("\n\b\t\177".indexOf(event.getKeyChar()) >= 0) {
      event.consume();
    }
  }

  @Override
  public void keyTyped(KeyEvent event) {
    if (!event.isMetaDown()) {
      keys.add(String.valueOf(event.getKeyChar()));
    }
    event.consume();
  }
}
