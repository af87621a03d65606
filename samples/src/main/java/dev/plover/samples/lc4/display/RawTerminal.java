package dev.plover.samples.lc4.display;

import dev.plover.samples.cli.TerminalDevice;
import java.io.IOError;
import java.io.IOException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.ShutdownHooks;

/** The process's terminal, with keys read one by one and not echoed until it is closed. */
final class RawTerminal implements AutoCloseable {
  private final Terminal terminal;
  private final Attributes original;
  private volatile boolean interrupted;
  private volatile boolean closing;

  private RawTerminal(Terminal terminal) {
    this.terminal = terminal;
    this.original = terminal.enterRawMode();
    // Ctrl-C comes as a key, so that the run ends in good order and writes its files. It also
    // keeps Ctrl-Z from handing the shell a raw terminal.
    Attributes raw = terminal.getAttributes();
    raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
    terminal.setAttributes(raw);
  }

  /** Starts adding what is typed to a queue. The caller must close it when the process ends. */
  static RawTerminal open(TerminalDevice device, KeyQueue keys) {
    // On a kill, JLine's own hook would close the terminal under a display that is still drawing.
    System.setProperty(ShutdownHooks.PROP_DISABLE_SHUTDOWN_HOOK, "true");
    try {
      return over(device.open(), keys);
    } catch (IOException e) {
      throw TerminalDevice.unusable(e);
    }
  }

  static RawTerminal over(Terminal terminal, KeyQueue keys) {
    RawTerminal raw = new RawTerminal(terminal);
    Thread reader = new Thread(() -> raw.readInto(keys), "plover-keys");
    reader.setDaemon(true);
    reader.start();
    return raw;
  }

  private void readInto(KeyQueue keys) {
    try {
      interrupted = TerminalKeys.read(terminal.reader(), keys);
    } catch (IOException | IllegalStateException closed) {
      // Closing the terminal is how this thread is stopped.
    }
    // A process that is being killed should not also report that its input ended.
    if (!closing) {
      keys.end();
    }
  }

  boolean wasInterrupted() {
    return interrupted;
  }

  TerminalLayout layout() {
    Size size = TerminalDevice.sizeOf(terminal);
    return new TerminalLayout(size.getColumns(), size.getRows());
  }

  @Override
  public void close() {
    closing = true;
    try {
      terminal.setAttributes(original);
      terminal.close();
    } catch (IOException | IOError gone) {
      // A terminal that has hung up needs no restoring.
    }
  }
}
