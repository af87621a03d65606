package dev.plover.samples.lc4.window;

import com.google.common.collect.EvictingQueue;
import dev.plover.api.Source;
import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.SourceLine;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.UsageException;
import dev.plover.samples.lc4.display.WindowSystem;
import dev.plover.samples.lc4.driver.SimulatorOptions;
import dev.plover.samples.lc4.prompt.SimSession;
import dev.plover.samples.lc4.session.BuildTarget;
import dev.plover.samples.lc4.session.DebugSession;
import dev.plover.samples.lc4.session.DebugState;
import dev.plover.samples.lc4.session.DebugView;
import dev.plover.samples.lc4.session.MachineState;
import dev.plover.samples.lc4.session.Problem;
import dev.plover.samples.lc4.toolchain.CompilerOptions;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * Opens the debugger's window, and carries what its session has to show to Swing's event thread.
 * Text and progress are gathered and shown a few times a second, so that a program which prints
 * without end neither floods that thread nor is held up by it.
 */
public final class DebuggerWindow implements DebugView {
  private static final int TEXT_MILLIS = 40;

  /** More characters than this at a time are a flood that nobody can read, and is shown seldom. */
  private static final int FLOOD_LENGTH = 2000;

  private static final int FLOOD_MILLIS = 400;

  /** How much of a flood is kept, which is all that the console could hold. */
  private static final int KEPT_LENGTH = 1 << 14;

  private final Timer textTimer = new Timer(TEXT_MILLIS, event -> flushText());

  /** What was sent before the frame existed. Used on the event thread. */
  private final List<Consumer<DebuggerFrame>> early = new ArrayList<>();

  private final EvictingQueue<CommandLog.Entry> pendingLog =
      EvictingQueue.create(CommandLog.CAPACITY);
  private final StringBuilder pendingConsole = new StringBuilder();
  private @Nullable DebuggerFrame frame;

  private boolean consoleCleared;
  private boolean logCleared;

  private DebuggerWindow() {}

  /**
   * Builds a target and opens the window on it. If no window can be opened, this says why and
   * returns nothing, having read no file.
   *
   * @throws InvalidInputException if one of the target's files cannot be read
   */
  public static Optional<SimSession> open(
      Host host,
      SimulatorOptions options,
      CompilerOptions compiler,
      BuildTarget target,
      boolean dark,
      int zoomPercent) {
    DebuggerWindow window;
    try {
      window =
          WindowSystem.open(
              () -> {
                // Fails here, and not halfway through a build, if the screen cannot be reached.
                GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
                Appearance.install(dark, zoomPercent);
                return new DebuggerWindow();
              });
    } catch (UsageException noScreen) {
      host.warning(String.valueOf(noScreen.getMessage()));
      return Optional.empty();
    }
    DebugSession session = new DebugSession(host, options, compiler, target, window);
    WindowSystem.open(() -> window.attach(new DebuggerFrame(session.controller())));
    return Optional.of(session);
  }

  private DebuggerFrame attach(DebuggerFrame opened) {
    frame = opened;
    early.forEach(update -> update.accept(opened));
    early.clear();
    textTimer.start();
    return opened;
  }

  @Override
  public void showState(DebugState state) {
    post(
        shown -> {
          flushText();
          shown.showState(state);
        });
  }

  @Override
  public void showProgress(MachineState machine, String activity) {
    post(shown -> shown.showProgress(machine, activity));
  }

  @Override
  public void showFrame(Frame picture) {
    post(shown -> shown.panes().video.setFrame(picture));
  }

  @Override
  public void showTarget(String name, Path folder) {
    post(shown -> shown.showTarget(name, folder));
  }

  @Override
  public void showSources(List<Source> sources) {
    post(shown -> shown.panes().source.showSources(sources));
  }

  @Override
  public void showLine(SourceLine line) {
    post(shown -> shown.panes().source.showLine(line));
  }

  @Override
  public void showAddress(int address) {
    post(shown -> shown.panes().memory.select(address));
  }

  @Override
  public void showBreakpoints(List<Breakpoint> breakpoints) {
    post(shown -> shown.panes().showBreakpoints(breakpoints));
  }

  @Override
  public void showProblems(List<Problem> problems) {
    post(shown -> shown.panes().showProblems(problems));
  }

  @Override
  public void showChangedFiles(List<String> names) {
    post(shown -> shown.panes().source.showChangedFiles(names));
  }

  @Override
  public void showRefusal(String reason) {
    post(shown -> shown.showRefusal(reason));
  }

  @Override
  public synchronized void print(String consoleText) {
    pendingConsole.append(consoleText);
    if (pendingConsole.length() > 4 * KEPT_LENGTH) {
      pendingConsole.delete(0, pendingConsole.length() - KEPT_LENGTH);
    }
  }

  @Override
  public synchronized void clearConsole() {
    pendingConsole.setLength(0);
    consoleCleared = true;
  }

  @Override
  public synchronized void log(LogKind kind, String text) {
    text.lines().forEach(line -> pendingLog.add(new CommandLog.Entry(kind, line)));
  }

  @Override
  public synchronized void clearLog() {
    pendingLog.clear();
    logCleared = true;
  }

  @Override
  public void close() {
    post(
        shown -> {
          textTimer.stop();
          shown.dispose();
        });
  }

  /** What has gathered since the text was last shown. */
  private record PendingText(
      boolean consoleCleared, String printed, boolean logCleared, List<CommandLog.Entry> entries) {}

  private synchronized PendingText takeText() {
    PendingText text =
        new PendingText(
            consoleCleared, pendingConsole.toString(), logCleared, List.copyOf(pendingLog));
    pendingConsole.setLength(0);
    pendingLog.clear();
    consoleCleared = false;
    logCleared = false;
    return text;
  }

  private void flushText() {
    PendingText text = takeText();
    Panes panes = Objects.requireNonNull(frame).panes();
    if (text.consoleCleared()) {
      panes.console.clear();
    }
    if (!text.printed().isEmpty()) {
      panes.console.append(text.printed());
    }
    if (text.logCleared()) {
      panes.log.clear();
    }
    if (!text.entries().isEmpty()) {
      panes.log.append(text.entries());
    }
    textTimer.setDelay(text.printed().length() > FLOOD_LENGTH ? FLOOD_MILLIS : TEXT_MILLIS);
  }

  private void post(Consumer<DebuggerFrame> update) {
    EventQueue.invokeLater(
        () -> {
          if (frame == null) {
            early.add(update);
          } else {
            update.accept(frame);
          }
        });
  }
}
