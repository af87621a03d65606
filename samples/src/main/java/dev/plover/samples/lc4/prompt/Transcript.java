package dev.plover.samples.lc4.prompt;

import dev.plover.api.Diagnostic;
import dev.plover.api.lc4.Frame;
import dev.plover.api.support.text.VisibleText;
import dev.plover.samples.cli.Host;
import dev.plover.samples.lc4.display.Display;
import dev.plover.samples.lc4.display.KeyQueue;
import java.util.List;

/** Standard output, which a program's console shares with the simulator's replies. */
public final class Transcript implements Display {
  private final Host host;
  private final KeyQueue keys = new KeyQueue();
  private boolean inLine;

  public Transcript(Host host) {
    this.host = host;
  }

  @Override
  public void print(String text) {
    host.out().append(text).flush();
    inLine = !text.endsWith("\n");
  }

  /** Shows a line at once, because a run of any length may follow it. */
  public void reply(String line) {
    endLine();
    host.out().append(VisibleText.of(line)).append('\n').flush();
  }

  public void note(String line) {
    beforeStandardError();
    host.err().append(VisibleText.of(line)).append('\n').flush();
  }

  public void report(List<Diagnostic> diagnostics) {
    beforeStandardError();
    host.report(diagnostics);
  }

  /** Ends a line that the program left open. */
  public void endLine() {
    if (inLine) {
      host.out().append('\n').flush();
      inLine = false;
    }
  }

  private void beforeStandardError() {
    if (host.isTerminal()) {
      endLine();
    }
  }

  @Override
  public void show(Frame frame) {}

  @Override
  public KeyQueue keys() {
    return keys;
  }

  @Override
  public boolean isOpen() {
    return true;
  }

  @Override
  public void close() {}
}
