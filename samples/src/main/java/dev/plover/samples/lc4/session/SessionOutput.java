package dev.plover.samples.lc4.session;

import dev.plover.api.Diagnostic;
import dev.plover.api.lc4.Frame;
import dev.plover.samples.lc4.display.Display;
import dev.plover.samples.lc4.display.KeyQueue;
import dev.plover.samples.lc4.driver.ConsoleBuffer;
import dev.plover.samples.lc4.prompt.Transcript;
import dev.plover.samples.lc4.session.DebugView.LogKind;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends the program's console and the simulator's replies to the window and to standard output, and
 * collects diagnostics as problems.
 */
final class SessionOutput implements Display {
  private final DebugView view;
  private final Transcript transcript;
  private final BooleanSupplier terminalIsBusy;
  private final ConsoleBuffer console = new ConsoleBuffer(this);
  private final Set<Problem> problems = new LinkedHashSet<>();
  private @Nullable Frame shown;

  /** Standard output is left alone while {@code terminalIsBusy}, with a line being edited on it. */
  SessionOutput(DebugView view, Transcript transcript, BooleanSupplier terminalIsBusy) {
    this.view = view;
    this.transcript = transcript;
    this.terminalIsBusy = terminalIsBusy;
  }

  ConsoleBuffer console() {
    return console;
  }

  /** Returns the diagnostics reported since this was last called. */
  List<Problem> takeProblems() {
    List<Problem> taken = List.copyOf(problems);
    problems.clear();
    return taken;
  }

  boolean hasErrors() {
    return problems.stream().anyMatch(Problem::isError);
  }

  void reply(String line) {
    view.log(LogKind.REPLY, line);
    echo(() -> transcript.reply(line));
  }

  void note(String line) {
    view.log(LogKind.NOTE, line);
    echo(() -> transcript.note(line));
  }

  void report(List<Diagnostic> diagnostics) {
    for (Diagnostic diagnostic : diagnostics) {
      problems.add(Problem.of(diagnostic));
      view.log(LogKind.NOTE, diagnostic.toString());
    }
    echo(() -> transcript.report(diagnostics));
  }

  /** Prints pending console text first, so that the two come out in the order they were made. */
  private void echo(Runnable printing) {
    console.flush();
    if (!terminalIsBusy.getAsBoolean()) {
      printing.run();
    }
  }

  @Override
  public void print(String text) {
    view.print(text);
    if (!terminalIsBusy.getAsBoolean()) {
      transcript.print(text);
    }
  }

  @Override
  public void show(Frame frame) {
    if (!frame.equals(shown)) {
      shown = frame;
      view.showFrame(frame);
    }
  }

  @Override
  public KeyQueue keys() {
    return transcript.keys();
  }

  @Override
  public boolean isOpen() {
    return true;
  }

  @Override
  public void close() {
    view.close();
  }
}
