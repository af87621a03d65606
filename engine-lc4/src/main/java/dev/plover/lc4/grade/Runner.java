package dev.plover.lc4.grade;

import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.CallResult;
import dev.plover.api.lc4.Caller;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.call.ForkingCaller;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Carries out the runs of tests on one submission, and builds each set of its files once. */
final class Runner {
  /** Instructions between two looks at the interrupt flag. */
  static final long SLICE = 500_000;

  private record BuildKey(Set<String> files, Subject.Type type) {}

  private final Course course;
  private final SubmittedFiles submitted;
  private final Map<BuildKey, Build> builds = new LinkedHashMap<>();

  Runner(Course course, SubmittedFiles submitted) {
    this.course = course;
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
            new Build(course, submitted, FileSet.select(course, submitted, key.files, type), type));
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
    long maxSteps = run.setup().maxSteps().orElse(course.maxSteps());
    return switch (run.subject().type()) {
      case FUNCTION, TRAP -> call(build, run, recording, maxSteps);
      case PROGRAM -> runProgram(build.machine().fork(), run.setup(), recording, maxSteps);
      case SCRIPT -> new ScriptRun(course, build).observe(run, recording, maxSteps);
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
    Optional<String> mishap =
        call.returned()
            ? Optional.empty()
            : Optional.of(Endings.describe(call.machine(), call.stop(), call.instructions()));
    return recording.finish(call.machine(), Optional.of(call), call.instructions(), mishap);
  }

  private static void requireDefinition(Build build, Subject subject) {
    Lc4Machine machine = build.machine();
    OptionalInt entry = machine.addressOf(subject.name());
    if (entry.isEmpty() || Endings.isStub(machine, entry.getAsInt())) {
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
    if (Endings.place(machine, entry.getAsInt()).startsWith(FileSet.SOLUTION_FOLDER)) {
      throw new RunFailedException(
          subject.name() + " is in none of the files that this part tests.");
    }
  }

  private static Observation runProgram(
      Lc4Machine machine, Setup setup, Recording recording, long maxSteps) {
    machine.type(setup.input());
    recording.attachTo(machine);
    setup.until().ifPresent(place -> machine.addBreakpoint(place.addressIn(machine, 1)));
    Stop stop;
    do {
      Interrupts.check();
      stop = machine.run(Math.min(SLICE, maxSteps - machine.instructions()));
    } while (machine.instructions() < maxSteps
        && (stop.reason() == Stop.Reason.BUDGET_SPENT
            || stop.reason() == Stop.Reason.WAITING_FOR_TIMER));
    Stop.Reason wanted =
        setup.until().isPresent()
            ? Stop.Reason.BREAKPOINT
            : setup.untilWaiting() ? Stop.Reason.WAITING_FOR_KEY : Stop.Reason.HALTED;
    Optional<String> mishap =
        stop.reason() == wanted
            ? Optional.empty()
            : Optional.of(Endings.describe(machine, stop, machine.instructions()));
    return recording.finish(machine, Optional.empty(), machine.instructions(), mishap);
  }
}
