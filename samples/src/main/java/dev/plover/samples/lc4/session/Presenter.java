package dev.plover.samples.lc4.session;

import static dev.plover.samples.lc4.session.MachineState.hex;

import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.lc4.Variable;
import dev.plover.samples.lc4.session.DebugState.Status;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what the window shows when the machine stops: why it did, which files, and which line.
 */
final class Presenter {
  private final DebugView view;
  private final SessionOutput output;
  private final Inspector inspector = new Inspector();
  private final OpenSources sources = new OpenSources();
  private List<Problem> diagnostics = List.of();
  private List<Problem> runProblems = List.of();
  private Status status = new Status("", /* mayRun= */ false);
  private @Nullable Pause pause;
  private @Nullable Position shown;
  private long failuresSeen;
  private boolean buildFailed;
  private boolean prefersOwnFrame;
  private @Nullable String followed;
  private int followedAddress;

  /** What has to change for the window to turn to the current line. */
  private record Position(long instructions, int pc, int frame) {
    static Position of(Lc4Simulator simulator) {
      Lc4Machine machine = simulator.debugger().machine();
      return new Position(machine.instructions(), machine.pc(), simulator.selectedFrame());
    }

    boolean isSameMoment(@Nullable Position other) {
      return other != null && instructions == other.instructions && pc == other.pc;
    }
  }

  Presenter(DebugView view, SessionOutput output) {
    this.view = view;
    this.output = output;
  }

  VariableTree variables() {
    return inspector.variables();
  }

  OpenSources sources() {
    return sources;
  }

  boolean hasLines() {
    return inspector.hasLines();
  }

  boolean mayRun() {
    return status.mayRun();
  }

  void paused(Pause pause) {
    this.pause = pause;
  }

  /** Makes the next stop select the user's own frame, if it comes inside the bundled library. */
  void preferOwnFrame(boolean prefer) {
    prefersOwnFrame = prefer;
  }

  void forgetProblems() {
    output.takeProblems();
    diagnostics = List.of();
  }

  void programChanged(boolean failed) {
    buildFailed = failed;
    inspector.forget();
    sources.closeAll();
    shown = null;
  }

  void goTo(int address) {
    followed = null;
    view.showAddress(address);
  }

  /** Shows the address that an expression such as {@code R6} gives, now and whenever it changes. */
  void follow(Lc4Debugger debugger, String expression) {
    followedAddress = valueOf(debugger, expression);
    followed = expression;
    view.showAddress(followedAddress);
  }

  /** Evaluates as {@code print} does or, where that gives no value, as {@code show} does. */
  int valueOf(Lc4Debugger debugger, String expression) {
    try {
      return debugger.evaluate(expression);
    } catch (InvalidInputException notPlain) {
      try {
        Variable value = inspector.selectedFrame(debugger).evaluate(expression);
        int word = value.intValue().orElseGet(() -> value.address().orElseThrow(() -> notPlain));
        if (word < Short.MIN_VALUE || word > Character.MAX_VALUE) {
          throw notPlain;
        }
        return (char) word;
      } catch (InvalidInputException notC) {
        throw notPlain;
      }
    }
  }

  /** Shows the machine after commands have run, or after the window has changed something. */
  void showStop(Lc4Simulator simulator) {
    Lc4Debugger debugger = simulator.debugger();
    boolean loaded = shown == null;
    boolean moved = pause != null || !Position.of(simulator).isSameMoment(shown);
    if (moved && prefersOwnFrame) {
      simulator.selectFrame(Inspector.innermostOwnFrame(debugger));
    }
    if (moved) {
      runProblems = pause == null ? List.of() : problemsOf(pause, debugger);
      status = statusOf(debugger.machine());
    }
    List<Problem> fresh = output.takeProblems();
    if (!fresh.isEmpty()) {
      diagnostics = fresh;
      // Their lines are those of the files as they are now.
      sources.closeAll();
    }
    List<Problem> problems = Stream.concat(runProblems.stream(), diagnostics.stream()).toList();
    DebugState state = inspector.inspect(simulator, status);

    Optional<SourceLine> lead =
        Stream.concat(moved ? runProblems.stream() : Stream.of(), fresh.stream())
            .filter(Problem::isError)
            .flatMap(problem -> Stream.ofNullable(problem.line()))
            .findFirst();
    if (lead.isEmpty() && (moved || !Position.of(simulator).equals(shown))) {
      lead = lineToShow(state, debugger, loaded);
    }
    debugger.sourceFiles().forEach(file -> sources.open(simulator, file));
    lead.ifPresent(line -> sources.open(simulator, line.file()));

    view.showSources(sources.list());
    view.showBreakpoints(debugger.breakpoints());
    view.showProblems(problems);
    view.showState(state);
    lead.ifPresent(view::showLine);
    showFollowed(debugger);
    if (simulator.failures() > failuresSeen && runProblems.isEmpty() && fresh.isEmpty()) {
      view.showRefusal("A command or check failed: see its reply under Commands");
    }
    failuresSeen = simulator.failures();
    shown = Position.of(simulator);
    pause = null;
    prefersOwnFrame = false;
  }

  /** Opens a file, if it can be read, and turns to a line of it. */
  void showLine(Lc4Simulator simulator, SourceLine line) {
    String file = sources.fullName(line.file());
    if (sources.open(simulator, file)) {
      view.showSources(sources.list());
      view.showLine(new SourceLine(file, line.line()));
    } else {
      view.showRefusal("Cannot read " + line.file());
    }
  }

  /** Before the first instruction and after the last, the operating system is of no interest. */
  private Optional<SourceLine> lineToShow(DebugState state, Lc4Debugger debugger, boolean loaded) {
    if (state.machine().instructions() == 0 && (loaded || state.selected().bundled())) {
      Lc4Machine machine = debugger.machine();
      Optional<SourceLine> entry = machine.sourceLine(machine.addressOf("main").orElse(0));
      return entry.filter(line -> debugger.sourceFiles().contains(line.file()));
    }
    boolean halted = pause != null && pause.reason() == Pause.Reason.HALTED;
    return halted && state.selected().bundled()
        ? Optional.empty()
        : state.selected().location().sourceLine();
  }

  private void showFollowed(Lc4Debugger debugger) {
    try {
      if (followed != null && valueOf(debugger, followed) != followedAddress) {
        follow(debugger, followed);
      }
    } catch (InvalidInputException outOfScope) {
      // The memory pane stays where it is until the expression has a value again.
    }
  }

  private static List<Problem> problemsOf(Pause pause, Lc4Debugger debugger) {
    return pause
        .finding()
        .map(Presenter::problemsOf)
        .or(() -> pause.fault().map(fault -> List.of(problemOf(fault, debugger))))
        .orElse(List.of());
  }

  private static List<Problem> problemsOf(Finding finding) {
    String message = finding.message() + " [" + finding.kind().id() + "]";
    Stream<Problem> origin =
        finding.origin().flatMap(Location::sourceLine).stream()
            .filter(line -> !finding.location().sourceLine().equals(Optional.of(line)))
            .map(line -> new Problem(Severity.NOTE, line, "the trouble began here"));
    return Stream.concat(
            Stream.of(
                new Problem(Severity.ERROR, finding.location().sourceLine().orElse(null), message)),
            origin)
        .toList();
  }

  private static Problem problemOf(Fault fault, Lc4Debugger debugger) {
    Location own = debugger.frames().get(Inspector.innermostOwnFrame(debugger)).location();
    return new Problem(
        Severity.ERROR,
        own.sourceLine().orElse(null),
        "Fault at " + hex(fault.pc()) + ": " + fault.message());
  }

  private Status statusOf(Lc4Machine machine) {
    if (buildFailed) {
      return new Status("The build failed", /* mayRun= */ false);
    }
    String at = " at " + hex(machine.pc());
    if (pause == null) {
      return new Status(machine.instructions() == 0 ? "Ready" : "Stopped" + at, /* mayRun= */ true);
    }
    String text =
        switch (pause.reason()) {
          case BREAKPOINT -> "Breakpoint" + at;
          case WATCHPOINT -> "Watchpoint" + at;
          case HALTED -> "The program has halted";
          case FAULT -> "Fault" + at;
          case FINDING -> "A check found a mistake";
          case START_OF_RECORD -> "At the start of the record";
          case OUT_OF_SCOPE -> "The watched variable's function has returned";
          default -> pause.results().isEmpty() ? "Stopped" + at : pause.results().get(0).toString();
        };
    return new Status(text, /* mayRun= */ pause.reason() != Pause.Reason.HALTED);
  }
}
