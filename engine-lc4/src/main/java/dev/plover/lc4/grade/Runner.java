package dev.plover.lc4.grade;

import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.CallResult;
import dev.plover.api.lc4.Caller;
import dev.plover.api.lc4.ExitMonitor;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.call.ForkingCaller;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.exit.BreakpointExitMonitor;
import dev.plover.lc4.machine.Machine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Carries out the runs of tests on one submission, and builds each set of its files once. */
final class Runner {
  /** Instructions between two looks at the interrupt flag. */
  static final long SLICE = 500_000;

  private record BuildKey(Part.Files files, Subject.Type type) {}

  private final AssignmentSettings settings;
  private final SubmittedFiles submitted;
  private final Map<BuildKey, Build> builds = new LinkedHashMap<>();

  Runner(AssignmentSettings settings, SubmittedFiles submitted) {
    this.settings = settings;
    this.submitted = submitted;
  }

  /** Returns what is wrong with the submission as a whole, as far as the runs so far have shown. */
  List<String> notes() {
    return Stream.concat(
            submitted.notes().stream(),
            builds.values().stream().flatMap(build -> build.errors().stream()))
        .distinct()
        .toList();
  }

  Build build(Part part, Subject.Type type) {
    return builds.computeIfAbsent(
        new BuildKey(part.files(), type),
        key ->
            new Build(
                settings, submitted, FileSet.select(settings, submitted, key.files, type), type));
  }

  /**
   * Carries out a run. One that cannot start, or that breaks a bound, throws {@link
   * RunFailedException}.
   */
  Observation observe(Part part, TestRun run) {
    Interrupts.check();
    Build build = build(part, run.subject().type());
    if (!build.succeeded()) {
      throw new RunFailedException(String.join("\n", build.problems()));
    }
    Recording recording = new Recording(run, build.files(), part.forbidden());
    long maxSteps = run.setup().maxSteps().orElse(settings.maxSteps());
    return switch (run.subject().type()) {
      case FUNCTION, TRAP -> call(build, run, recording, maxSteps);
      case PROGRAM -> runProgram(build, run.setup(), recording, maxSteps);
      case SCRIPT -> new ScriptRun(settings, build).observe(run, recording, maxSteps);
    };
  }

  private static Observation call(Build build, TestRun run, Recording recording, long maxSteps) {
    Subject subject = run.subject();
    if (subject.trap().isEmpty()) {
      requireDefinition(build, subject);
    }
    Caller caller =
        ForkingCaller.preparing(
            build.caller(maxSteps),
            machine -> {
              machine.type(run.setup().input());
              recording.attachTo(machine);
            });
    Argument[] arguments = run.arguments().toArray(Argument[]::new);
    CallResult call;
    try {
      if (subject.type() == Subject.Type.FUNCTION) {
        call = caller.function(subject.name(), arguments);
      } else if (subject.trap().isPresent()) {
        call = caller.trap(subject.trap().getAsInt(), arguments);
      } else {
        call = caller.trap(subject.name(), arguments);
      }
    } catch (IllegalArgumentException e) {
      // The student put the label in the wrong region, or left no room on the stack.
      throw new RunFailedException("It cannot be called: " + e.getMessage() + ".");
    }
    Observation.Ending ending =
        call.returned()
            ? Observation.Ending.of(call.value(), call.unsetResult())
            : Observation.Ending.failed(
                StopMessages.describe(call.machine(), call.stop(), call.instructions()));
    return recording.finish(call.machine(), call.instructions(), ending);
  }

  private static void requireDefinition(Build build, Subject subject) {
    Lc4Machine machine = build.machine();
    OptionalInt entry = machine.addressOf(subject.name());
    if (entry.isEmpty() || StopMessages.isStub(machine, entry.getAsInt())) {
      List<String> lines = new ArrayList<>(build.problems());
      lines.add(
          0,
          subject.name()
              + " is not defined"
              + (subject.type() == Subject.Type.FUNCTION && lines.isEmpty()
                  ? "; it must have that name, and not be static."
                  : "."));
      throw new RunFailedException(String.join("\n", lines));
    }
    if (StopMessages.place(machine, entry.getAsInt()).startsWith(FileSet.SOLUTION_FOLDER)) {
      throw new RunFailedException(
          subject.name() + " is in none of the files that this part tests.");
    }
  }

  private static Observation runProgram(
      Build build, Setup setup, Recording recording, long maxSteps) {
    Machine machine = Machine.from(build.machine().fork());
    machine.type(setup.input());
    recording.attachTo(machine);
    setup.until().ifPresent(place -> machine.addBreakpoint(place.addressIn(machine, 1)));
    // In assembly, MAIN and _EXIT are labels like any other.
    Optional<BreakpointExitMonitor> exit =
        build.files().hasC()
            ? Optional.of(new BreakpointExitMonitor(new Debugger(machine)))
            : Optional.empty();
    Stop stop = runToEnd(machine, exit, maxSteps);
    Stop.Reason wanted =
        setup.until().isPresent()
            ? Stop.Reason.BREAKPOINT
            : setup.untilWaiting() ? Stop.Reason.WAITING_FOR_KEY : Stop.Reason.HALTED;
    Observation.Ending ending;
    if (exit.flatMap(ExitMonitor::aborted).isPresent()) {
      ending =
          Observation.Ending.failed(
              "It called abort, or an assertion failed, after printing "
                  + recording.endOfOutput()
                  + ".");
    } else if (stop.reason() != wanted) {
      ending =
          Observation.Ending.failed(StopMessages.describe(machine, stop, machine.instructions()));
    } else if (wanted == Stop.Reason.HALTED && exit.isPresent()) {
      ending = Observation.Ending.of(exit.get().status(), Optional.empty());
    } else {
      ending = Observation.Ending.WITHOUT_RESULT;
    }
    return recording.finish(machine, machine.instructions(), ending);
  }

  private static Stop runToEnd(
      Machine machine, Optional<BreakpointExitMonitor> exit, long maxSteps) {
    while (true) {
      Interrupts.check();
      Stop stop = machine.run(Math.min(SLICE, maxSteps - machine.instructions()));
      boolean isMonitors = exit.isPresent() && exit.get().consume(stop);
      boolean isUnfinished =
          stop.reason() == Stop.Reason.BUDGET_SPENT
              || stop.reason() == Stop.Reason.WAITING_FOR_TIMER;
      if (!isMonitors && !(isUnfinished && machine.instructions() < maxSteps)) {
        return stop;
      }
    }
  }
}
