package dev.plover.lc4.sim;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Lc4Simulator.Status;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.debug.Numbers;
import dev.plover.lc4.machine.Faults;
import dev.plover.lc4.sim.Operands.Complaint;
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

  /** Begins one of PennSim's own, which say where they are only to a person, and in a note. */
  Job pennSim(Motion motion, boolean typed) {
    return forward(motion, typed ? this::noteWhere : pause -> {});
  }

  /** Begins one that the debugger may refuse, and that ends by saying where it is. */
  Job debug(Supplier<Motion> motion) {
    try {
      return forward(motion.get(), pause -> replies.print(view.here()));
    } catch (IllegalStateException refused) {
      throw new CommandFailure("Error: " + refused.getMessage());
    }
  }

  Job back(List<String> arguments) {
    int count = arguments.isEmpty() ? 1 : Numbers.parse(arguments.get(0)).orElse(-1);
    if (count < 0) {
      throw Command.BACK.misused();
    }
    return backward(debugger.back(count));
  }

  Job reverse(List<String> arguments) {
    if (arguments.isEmpty()) {
      return backward(debugger.reverse());
    }
    Operands operands = new Operands(debugger.machine());
    int address = operands.address(arguments.get(0), Complaint.ADDRESS_OR_LABEL);
    return backward(debugger.reverseToWrite(address));
  }

  boolean ranOutOfSteps() {
    return ranOutOfSteps;
  }

  String stoppedAt() {
    return "Stopped at " + hex(debugger.machine().pc());
  }

  private void noteWhere(Pause pause) {
    replies.note((pause.reason() == Reason.HALTED ? "Halted at " : "") + view.here());
  }

  private Job forward(Motion motion, Consumer<Pause> sayWhere) {
    return budget -> {
      Pause pause = motion.run(Math.min(budget, maxSteps - steps));
      steps += pause.instructions();
      if (pause.ended()) {
        announce(pause);
        if (pause.reason() != Reason.FAULT) {
          sayWhere.accept(pause);
        }
      } else if (steps == maxSteps) {
        ranOutOfSteps = true;
        throw new CommandFailure(
            stoppedAt(), "the limit of " + maxSteps + " instructions is spent");
      } else if (pause.reason() == Reason.WAITING_FOR_KEY && !keysMayCome.getAsBoolean()) {
        throw new CommandFailure(
            stoppedAt(),
            "the program is waiting for a key; give it some with 'input FILE' or 'type TEXT'");
      }
      return turn(pause);
    };
  }

  private Job backward(Motion motion) {
    return budget -> {
      Pause pause = motion.run(budget);
      if (pause.ended()) {
        announce(pause);
        replies.print(view.here());
      }
      return turn(pause);
    };
  }

  private static Job.Turn turn(Pause pause) {
    Status unfinished = pause.reason() == Reason.BUDGET_SPENT ? Status.RUNNING : Status.WAITING;
    return new Job.Turn(pause.ended() ? Status.IDLE : unfinished, pause.instructions());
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
