package dev.plover.lc4.sim;

import static dev.plover.lc4.isa.MemoryMap.hex;
import static dev.plover.lc4.sim.Operands.Complaint.VALUE_OR_LABEL;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.debug.Register;
import dev.plover.lc4.sim.Operands.Range;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The {@code check} command and its totals. */
final class Checks {
  private static final class Tally {
    long passed;
    long failed;

    @Override
    public String toString() {
      return passed + (passed == 1 ? " check" : " checks") + " passed, " + failed + " failed";
    }
  }

  private final Lc4Machine machine;
  private final Operands operands;
  private final Replies replies;
  private Tally sinceReset = new Tally();
  private Tally cumulative = new Tally();

  Checks(Lc4Machine machine, Replies replies) {
    this.machine = machine;
    this.operands = new Operands(machine);
    this.replies = replies;
  }

  void check(List<String> arguments) {
    if (arguments.size() > 1) {
      checkValue(arguments);
      return;
    }
    switch (arguments.get(0).toLowerCase(Locale.ROOT)) {
      case "count" -> replies.print(sinceReset.toString());
      case "cumulative" -> replies.print(" -> " + cumulative);
      case "reset" -> {
        sinceReset = new Tally();
        cumulative = new Tally();
        replies.print("check counts reset");
      }
      default -> {
        // As in PennSim, a word that is no flag is a failed check, so the totals cannot hide it.
        boolean holds = Flag.named(arguments.get(0)).filter(this::isSet).isPresent();
        conclude(arguments, holds, Flag.describe(machine.psr()));
      }
    }
  }

  void machineWasReset() {
    sinceReset = new Tally();
  }

  private boolean isSet(Flag flag) {
    return flag.isSetIn(machine.psr());
  }

  private void checkValue(List<String> arguments) {
    int last = arguments.size() - 1;
    Optional<Register> register = Register.named(arguments.get(0));
    if (register.isPresent()) {
      if (arguments.size() > 2) {
        replies.note(
            "as in PennSim, one register is checked, and '" + arguments.get(1) + "' is ignored");
      }
      int actual = register.get().read(machine);
      conclude(
          arguments, actual == operands.word(arguments.get(last), VALUE_OR_LABEL), hex(actual));
      return;
    }
    Range range = operands.range(arguments.get(0), arguments.get(last - 1), VALUE_OR_LABEL);
    int expected = operands.word(arguments.get(last), VALUE_OR_LABEL);
    int address = range.first();
    while (address < range.last() && machine.memory(address) == expected) {
      address++;
    }
    int actual = machine.memory(address);
    conclude(arguments, actual == expected, hex(actual));
    if (actual != expected && range.first() < range.last()) {
      replies.note("the first word that differs is at " + hex(address));
    }
  }

  private void conclude(List<String> arguments, boolean holds, String actual) {
    String check = "(check " + String.join(" ", arguments) + ")";
    if (holds) {
      sinceReset.passed++;
      cumulative.passed++;
      replies.print("TRUE " + check);
    } else {
      sinceReset.failed++;
      cumulative.failed++;
      replies.fail("FALSE " + check + " (actual value: " + actual + ")");
    }
  }
}
