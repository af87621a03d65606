package dev.plover.samples.lc4.run;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.ExitMonitor;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PendingFile;
import dev.plover.samples.cli.UsageException;
import dev.plover.samples.lc4.display.Display;
import dev.plover.samples.lc4.display.FrameImages;
import dev.plover.samples.lc4.display.KeyQueue;
import dev.plover.samples.lc4.display.SplitDisplay;
import dev.plover.samples.lc4.display.StreamDisplay;
import dev.plover.samples.lc4.display.TerminalDisplay;
import dev.plover.samples.lc4.display.WindowSystem;
import dev.plover.samples.lc4.driver.ConsoleBuffer;
import dev.plover.samples.lc4.driver.KeySource;
import dev.plover.samples.lc4.driver.PacedLoop;
import dev.plover.samples.lc4.driver.RecordedKeys;
import dev.plover.samples.lc4.driver.TypedKeys;
import dev.plover.samples.lc4.driver.WallClock;
import dev.plover.samples.lc4.run.RunOptions.DisplayKind;
import dev.plover.samples.lc4.toolchain.FileNames;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Connects a machine to the keys, display and files that the options ask for, and runs it. */
public final class ProgramRunner {
  private final Host host;
  private final RunOptions options;
  private @Nullable Consumer<Lc4Machine> preparation;

  /** Refuses options that make no sense, before any time is spent on the program. */
  public ProgramRunner(Host host, RunOptions options) {
    options.validate();
    if (options.display == DisplayKind.WINDOW && !WindowSystem.isAvailable()) {
      throw new UsageException("there is no screen to open a window on; try --display terminal");
    }
    this.host = host;
    this.options = options;
  }

  /** Sets what is done to the machine after loading and before the first instruction. */
  public ProgramRunner prepare(Consumer<Lc4Machine> preparation) {
    this.preparation = preparation;
    return this;
  }

  /** Returns whether a person is at the keyboard. If not, the run repeats exactly. */
  private boolean isInteractive() {
    return options.input == null && (host.isTerminal() || options.display == DisplayKind.WINDOW);
  }

  /** Loads the programs in turn and runs them. The title is for the window. */
  public ExitStatus run(String title, List<Program> programs) {
    byte[] keyFile = options.input == null ? null : host.files().readBytes(options.input);
    // Starting the files first means that a long run cannot end with nowhere to write.
    try (PendingFile trace = start(options.trace);
        PendingFile screenshot = start(options.screenshot);
        Display display = openDisplay(title + " - Plover")) {
      ConsoleBuffer console = new ConsoleBuffer(display);
      KeySource keys = keySource(keyFile, display, console);
      Lc4Machine machine = newMachine(programs, console, keys);
      if (trace != null) {
        machine.addObserver(Lc4.tracer(trace));
      }
      boolean watched =
          options.display != DisplayKind.NONE
              && (options.display != DisplayKind.AUTO || host.isTerminal());
      double mips = options.machine.speedLimit();
      // The record that a debugger keeps is what tells how a program came to its fault.
      Lc4Debugger debugger = Lc4.debugger(machine);
      if (options.until != null) {
        stopAt(options.until, debugger);
      }
      ExitMonitor exit = Lc4.exitMonitor(debugger);
      PacedLoop loop =
          new PacedLoop(machine, display, console, keys, mips, watched || isInteractive());
      Pause pause = new RunTask(debugger, exit, display, options.maxSteps).runIn(loop);
      display.release();

      if (trace != null) {
        trace.commit();
      }
      if (screenshot != null) {
        screenshot.write(FrameImages.toPng(machine.frame()));
        screenshot.commit();
      }
      return conclude(new RunReport(host, debugger, exit), pause, display, loop.nanosRunning());
    }
  }

  private static void stopAt(String place, Lc4Debugger debugger) {
    try {
      debugger.addBreakpoint(place);
    } catch (InvalidInputException e) {
      throw new UsageException("--until: " + e.diagnostics().get(0).message());
    }
  }

  private ExitStatus conclude(RunReport report, Pause pause, Display display, long nanos) {
    ExitStatus status;
    if (display.isOpen()) {
      status = report.explain(pause, options);
    } else {
      status = display.wasInterrupted() ? ExitStatus.INTERRUPTED : ExitStatus.SUCCESS;
    }
    // A fault's explanation has said the same.
    if (pause.fault().isEmpty()) {
      report.printNotes();
    }
    if (options.stats) {
      report.printStatistics(nanos);
    }
    if (host.isTerminal()) {
      display.awaitDismissal();
    }
    return status;
  }

  private @Nullable PendingFile start(@Nullable Path file) {
    if (file == null) {
      return null;
    }
    if (options.input != null) {
      FileNames.refuseToOverwrite(host, file, List.of(options.input));
    }
    return host.files().create(file);
  }

  private Display openDisplay(String title) {
    DisplayKind kind = options.display;
    if (kind == DisplayKind.NONE || !host.isTerminal()) {
      Display plain = new StreamDisplay(host.in(), host.out(), kind == DisplayKind.TERMINAL);
      return kind == DisplayKind.WINDOW ? SplitDisplay.now(plain, title, pipedAndTyped()) : plain;
    }
    Display terminal = TerminalDisplay.open(host);
    if (kind == DisplayKind.WINDOW) {
      return SplitDisplay.now(terminal, title, terminal.keys());
    }
    boolean mayUseWindow = kind == DisplayKind.AUTO && WindowSystem.isAvailable();
    return mayUseWindow ? SplitDisplay.whenDrawn(terminal, title) : terminal;
  }

  /** Input ends with the pipe, unless that was empty, as it is for a run started from a desktop. */
  private KeyQueue pipedAndTyped() {
    KeyQueue keys = new KeyQueue();
    if (options.input == null) {
      keys.addInBackground(host.in(), /* endIfEmpty= */ false);
    }
    return keys;
  }

  private KeySource keySource(byte @Nullable [] keyFile, Display display, ConsoleBuffer console) {
    if (isInteractive()) {
      return new TypedKeys(display, console);
    }
    InputStream keys = keyFile == null ? host.in() : new ByteArrayInputStream(keyFile);
    return new RecordedKeys(new UnmarkedKeys(keys, host), console);
  }

  private Lc4Machine newMachine(List<Program> programs, ConsoleBuffer console, KeySource keys) {
    Lc4Machine.Builder builder =
        options.machine.builder().console(console).keyboard(keys).haltAtFfee(true).haltAtEnd(true);
    if (isInteractive()) {
      builder.clock(new WallClock());
    }
    Lc4Machine machine = builder.build();
    for (Program program : programs) {
      machine.load(program);
    }
    if (preparation != null) {
      preparation.accept(machine);
    }
    return machine;
  }
}
