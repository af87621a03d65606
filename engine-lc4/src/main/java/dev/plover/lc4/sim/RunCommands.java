package dev.plover.lc4.sim;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Lc4Simulator.Status;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.debug.NumberParser;
import dev.plover.lc4.machine.Faults;
import dev.plover.lc4.sim.OperandParser.ErrorWording;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The commands that run the machine, forwards or backwards, and what they say when it stops. */
final class RunCommands {
  private final Debugger debugger;
  private final SourceView view;
  private final Replies replies;
  private final long maxSteps;
  private final BooleanSupplier keysMayCome;
  private long steps;
  private boolean ranOutOfSteps;

  RunCommands(
      Debugger debugger,
      SourceView view,
      Replies replies,
      long maxSteps,
      BooleanSupplier keysMayCome) {
    this.debugger = debugger;
    this.view = view;
    this.replies = replies;
    this.maxSteps = maxSteps;
    this.keysMayCome = keysMayCome;
  }

  /** Begins one of PennSim's commands. If it was typed, a note says where it stopped. */
  Job pennSim(Motion motion, boolean typed) {
    return forward(motion, typed ? this::notePosition : pause -> {});
  }

  /** Begins one of the debugger's commands, which may be refused, and prints where it stopped. */
  Job debug(Supplier<Motion> motion) {
    try {
      return forward(motion.get(), pause -> replies.print(view.here()));
    } catch (IllegalStateException refused) {
      throw new CommandException("Error: " + refused.getMessage());
    }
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
    OperandParser operands = new OperandParser(debugger.machine());
    int address = operands.address(arguments.get(0), ErrorWording.ADDRESS_OR_LABEL);
    return backward(debugger.reverseToWrite(address));
  }

  boolean ranOutOfSteps() {
    return ranOutOfSteps;
  }

  String stoppedAt() {
    return "Stopped at " + hex(debugger.machine().pc());
  }

  private void notePosition(Pause pause) {
    replies.note((pause.reason() == Reason.HALTED ? "Halted at " : "") + view.here());
  }

  private Job forward(Motion motion, Consumer<Pause> reportPosition) {
    return budget -> {
      Pause pause = motion.run(Math.min(budget, maxSteps - steps));
      steps += pause.instructions();
      if (pause.ended()) {
        announce(pause);
        if (pause.reason() != Reason.FAULT) {
          reportPosition.accept(pause);
        }
      } else if (steps == maxSteps) {
        ranOutOfSteps = true;
        throw new CommandException(
            stoppedAt(), "the limit of " + maxSteps + " instructions is spent");
      } else if (pause.reason() == Reason.WAITING_FOR_KEY && !keysMayCome.getAsBoolean()) {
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
        announce(pause);
        replies.print(view.here());
      }
      return progress(pause);
    };
  }

  private static Job.Progress progress(Pause pause) {
    Status unfinished = pause.reason() == Reason.BUDGET_SPENT ? Status.RUNNING : Status.WAITING;
    return new Job.Progress(pause.ended() ? Status.IDLE : unfinished, pause.instructions());
  }

  private void announce(Pause pause) {
    if (pause.reason() == Reason.BREAKPOINT) {
      replies.print("Hit breakpoint at " + hex(debugger.machine().pc()));
    } else if (pause.reason() == Reason.START_OF_RECORD) {
      replies.print(
          "Reached the start of the record, at instruction " + debugger.machine().instructions());
    }
    pause.access().ifPresent(access -> replies.print(describe(access)));
    pause
        .fault()
        .ifPresent(
            fault -> {
              replies.fail(Faults.pennSimMessage(fault));
              replies.note(debugger.explain(fault));
              replies.note(view.sourceAt(fault.pc()));
            });
  }

  private String describe(Pause.Access access) {
    String what =
        access.isStore()
            ? hex(access.before()) + " -> " + hex(access.after()) + ", stored by "
            : hex(access.after()) + ", loaded by ";
    return "Hit watchpoint at "
        + debugger.locate(access.address())
        + ": "
        + what
        + debugger.locate(access.pc());
  }
}
