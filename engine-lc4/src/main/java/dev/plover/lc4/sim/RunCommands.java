package dev.plover.lc4.sim;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Lc4Simulator.Status;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.debug.StopReports;
import dev.plover.lc4.debug.expression.NumberParser;
import dev.plover.lc4.machine.Faults;
import dev.plover.lc4.sim.OperandParser.ErrorWording;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The commands that run the machine, forwards or backwards, and what they say when it stops. */
final class RunCommands {
  private final Debugger debugger;
  private final OperandParser operands;
  private final SourceView view;
  private final VariableCommands variables;
  private final Replies replies;
  private final SimulatorOptions options;
  private long steps;
  private boolean ranOutOfSteps;
  private boolean foundMistake;

  RunCommands(
      Debugger debugger,
      OperandParser operands,
      SourceView view,
      VariableCommands variables,
      Replies replies,
      SimulatorOptions options) {
    this.debugger = debugger;
    this.operands = operands;
    this.view = view;
    this.variables = variables;
    this.replies = replies;
    this.options = options;
  }

  /** Begins one of PennSim's commands. If it was typed, a note says where it stopped. */
  Job pennSim(Motion motion, boolean typed) {
    return forward(
        motion,
        pause -> {
          if (typed) {
            replies.note(position(pause));
          }
        });
  }

  /** Begins one of the debugger's commands, which may be refused, and prints where it stopped. */
  Job debug(Supplier<Motion> motion) {
    return forward(begin(motion), this::printPosition);
  }

  Job backLine() {
    return backward(begin(debugger::backLine));
  }

  Job back(List<String> arguments) {
    int count = arguments.isEmpty() ? 1 : NumberParser.parse(arguments.get(0)).orElse(-1);
    if (count < 0) {
      throw Command.BACK.usageError();
    }
    return backward(debugger.back(count));
  }

  Job reverse(List<String> arguments) {
    if (arguments.isEmpty()) {
      return backward(debugger.reverse());
    }
    int address = operands.address(arguments.get(0), ErrorWording.ADDRESS_OR_LABEL);
    return backward(debugger.reverseToWrite(address));
  }

  boolean ranOutOfSteps() {
    return ranOutOfSteps;
  }

  boolean foundMistake() {
    return foundMistake;
  }

  String stoppedAt() {
    return "Stopped at " + hex(debugger.machine().pc());
  }

  private static Motion begin(Supplier<Motion> motion) {
    try {
      return motion.get();
    } catch (CancellationException interrupted) {
      throw interrupted;
    } catch (IllegalStateException refused) {
      throw new CommandException("Error: " + refused.getMessage());
    }
  }

  private Job forward(Motion motion, Consumer<Pause> reportPosition) {
    return budget -> {
      long before = debugger.machine().instructions();
      Pause pause;
      try {
        pause = motion.run(Math.min(budget, options.maxSteps() - steps));
      } finally {
        // What ran before the host threw counts too.
        steps += debugger.machine().instructions() - before;
      }
      if (pause.ended()) {
        conclude(pause, reportPosition);
      } else if (steps == options.maxSteps()) {
        ranOutOfSteps = true;
        throw new CommandException(
            stoppedAt(), "the limit of " + options.maxSteps() + " instructions is spent");
      } else if (pause.reason() == Reason.WAITING_FOR_KEY
          && !options.keysMayCome().getAsBoolean()) {
        throw new CommandException(
            stoppedAt(),
            "the program is waiting for a key; give it some with 'input FILE' or 'type TEXT'");
      }
      return progress(pause);
    };
  }

  private Job backward(Motion motion) {
    return budget -> {
      Pause pause = motion.run(budget);
      if (pause.ended()) {
        conclude(pause, this::printPosition);
      }
      return progress(pause);
    };
  }

  private static Job.Progress progress(Pause pause) {
    Status unfinished = pause.reason() == Reason.BUDGET_SPENT ? Status.RUNNING : Status.WAITING;
    return new Job.Progress(pause.ended() ? Status.IDLE : unfinished, pause.instructions());
  }

  private void conclude(Pause pause, Consumer<Pause> reportPosition) {
    announce(pause);
    if (!pause.results().isEmpty()) {
      pause.results().forEach(result -> replies.print(result.toString()));
    } else if (pause.reason() != Reason.FAULT && pause.reason() != Reason.FINDING) {
      reportPosition.accept(pause);
    }
    variables.machineStopped();
    options.pauses().accept(pause);
  }

  private void printPosition(Pause pause) {
    replies.print(position(pause));
  }

  private String position(Pause pause) {
    if (pause.reason() != Reason.HALTED) {
      return view.here();
    }
    int pc = debugger.machine().pc();
    return "Halted at " + (debugger.machine().debugInfo().isBundled(pc) ? hex(pc) : view.here());
  }

  private void announce(Pause pause) {
    switch (pause.reason()) {
      case BREAKPOINT -> {
        replies.print("Hit breakpoint at " + hex(debugger.machine().pc()));
        pause.breakpoints().forEach(this::noteConditionWithoutValue);
      }
      case WATCHPOINT ->
          replies.print(
              "Hit watchpoint "
                  + StopReports.access(
                      pause.access().orElseThrow(), pause.breakpoints(), debugger));
      case OUT_OF_SCOPE -> {
        for (Breakpoint ended : pause.breakpoints()) {
          replies.print("Watchpoint on " + ended.place() + " cleared: its function has returned");
        }
      }
      case START_OF_RECORD ->
          replies.print(
              "Reached the start of the record, at instruction "
                  + debugger.machine().instructions());
      case FAULT -> {
        Fault fault = pause.fault().orElseThrow();
        replies.fail(Faults.pennSimMessage(fault));
        replies.note(debugger.explain(fault));
        replies.note(view.sourceAt(fault.pc()));
      }
      case FINDING -> {
        Finding finding = pause.finding().orElseThrow();
        foundMistake = true;
        replies.fail(finding.report());
        replies.print(view.sourceAt(finding.location().address()));
      }
      default -> {}
    }
  }

  private void noteConditionWithoutValue(Breakpoint hit) {
    try {
      if (StopReports.clause(hit).startsWith(" when ")) {
        var unused = debugger.innermostFrame().evaluate("!(" + hit.condition().orElseThrow() + ")");
      }
    } catch (InvalidInputException e) {
      replies.note("the condition could not be tested: " + CommandException.reason(e));
    }
  }
}
