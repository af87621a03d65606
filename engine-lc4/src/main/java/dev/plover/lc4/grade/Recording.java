package dev.plover.lc4.grade;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Step;
import dev.plover.api.lc4.StepObserver;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.isa.Registers;
import dev.plover.lc4.machine.Tracer;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Watches one run: keeps its output and trace within bounds, and stops it at a forbidden call. */
final class Recording {
  static final int MAX_OUTPUT = 1 << 20;

  private final TestRun run;
  private final FileSet files;
  private final Set<String> forbidden;
  private final StringBuilder output = new StringBuilder();
  private final ByteArrayOutputStream trace = new ByteArrayOutputStream();
  private final List<Integer> registersBefore = new ArrayList<>();
  private final List<Integer> passed = new ArrayList<>();

  Recording(TestRun run, FileSet files, Set<String> forbidden) {
    this.run = run;
    this.files = files;
    this.forbidden = forbidden;
  }

  /** Makes a machine ready for the run, just before it starts. */
  void attachTo(Lc4Machine machine) {
    int stack = machine.register(Registers.STACK_POINTER);
    boolean isTrap = run.subject().type() == Subject.Type.TRAP;
    for (int i = 0; i < run.arguments().size(); i++) {
      passed.add(isTrap ? machine.register(i) : machine.memory(stack + i));
    }
    run.setup().applyTo(machine);
    IntStream.rangeClosed(0, Registers.LINK_REGISTER)
        .map(machine::register)
        .forEach(registersBefore::add);
    machine.setConsole(this::print);
    if (run.setup().traced()) {
      StepObserver tracer = new Tracer(trace);
      machine.addObserver(
          step -> {
            // One line past the longest expected trace is enough to show that this one is longer.
            if (trace.size() <= ExpectedTrace.MAX_INSTRUCTIONS * ExpectedTrace.LINE_LENGTH) {
              tracer.onStep(step);
            }
          });
    }
    if (!forbidden.isEmpty()) {
      machine.addObserver(step -> checkCall(machine, step));
    }
  }

  private void print(char character) {
    if (output.length() == MAX_OUTPUT) {
      throw new RunFailedException(
          "It was stopped after printing "
              + MAX_OUTPUT
              + " characters, starting with "
              + Notation.excerpt(output.toString(), 0)
              + ".");
    }
    output.append(character);
  }

  private void checkCall(Lc4Machine machine, Step step) {
    // A branch or a jump enters a function as well as a call does.
    if (step.nextPc() == step.pc() + 1 && !Opcode.of(step.word()).isCall()) {
      return;
    }
    for (String name : forbidden) {
      if (machine.addressOf(name).orElse(-1) == step.nextPc()
          && files.isOwn(machine, step.pc())
          && !files.isOwn(machine, step.nextPc())) {
        throw new RunFailedException(
            "It calls "
                + name
                + " at "
                + StopMessages.place(machine, step.pc())
                + ", which this part does not allow.");
      }
    }
  }

  /** Returns the last of the output, in quotes. */
  String endOfOutput() {
    int start = Math.max(0, output.length() - Notation.LINE_WIDTH);
    return (start > 0 ? "..." : "") + Notation.excerpt(output.substring(start), 0);
  }

  /** Puts what a script traced, between its own commands, in place of the whole run's trace. */
  void replaceTrace(byte[] lines) {
    trace.reset();
    // A write that passed the limit on files may have left half a line.
    trace.write(lines, 0, lines.length - lines.length % ExpectedTrace.LINE_LENGTH);
  }

  Observation finish(Lc4Machine machine, long instructions, Observation.Ending ending) {
    return new Observation(
        machine,
        run.arguments(),
        passed,
        registersBefore,
        output.toString(),
        trace.toString(US_ASCII),
        instructions,
        ending);
  }
}
