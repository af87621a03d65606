package dev.plover.lc4.sim;

import static dev.plover.lc4.isa.MemoryMap.hex;
import static dev.plover.lc4.sim.OperandParser.ErrorWording.VALUE_OR_LABEL;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.debug.expression.MachineRegister;
import dev.plover.lc4.sim.OperandParser.AddressRange;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The {@code check} command and its totals. */
final class CheckCommand {
  private static final class CheckTotals {
    long passed;
    long failed;

    @Override
    public String toString() {
      return passed + (passed == 1 ? " check" : " checks") + " passed, " + failed + " failed";
    }
  }

  private final Lc4Machine machine;
  private final OperandParser operands;
  private final Replies replies;
  private CheckTotals sinceReset = new CheckTotals();
  private CheckTotals cumulative = new CheckTotals();

  CheckCommand(Lc4Machine machine, OperandParser operands, Replies replies) {
    this.machine = machine;
    this.operands = operands;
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
        sinceReset = new CheckTotals();
        cumulative = new CheckTotals();
        replies.print("check counts reset");
      }
      default -> {
        // As in PennSim, a word that is no flag is a failed check, so the totals cannot hide it.
        boolean holds = ConditionCode.named(arguments.get(0)).filter(this::isSet).isPresent();
        report(arguments, holds, ConditionCode.describe(machine.psr()));
      }
    }
  }

  void machineWasReset() {
    sinceReset = new CheckTotals();
  }

  private boolean isSet(ConditionCode flag) {
    return flag.isSetIn(machine.psr());
  }

  private void checkValue(List<String> arguments) {
    int last = arguments.size() - 1;
    Optional<MachineRegister> register = MachineRegister.named(arguments.get(0));
    if (register.isPresent()) {
      if (arguments.size() > 2) {
        replies.note(
            "as in PennSim, one register is checked, and '" + arguments.get(1) + "' is ignored");
      }
      int actual = register.get().read(machine);
      report(arguments, actual == operands.word(arguments.get(last), VALUE_OR_LABEL), hex(actual));
      return;
    }
    AddressRange range = operands.range(arguments.get(0), arguments.get(last - 1), VALUE_OR_LABEL);
    int expected = operands.word(arguments.get(last), VALUE_OR_LABEL);
    int address = range.first();
    while (address < range.last() && machine.memory(address) == expected) {
      address++;
    }
    int actual = machine.memory(address);
    report(arguments, actual == expected, hex(actual));
    if (actual != expected && range.first() < range.last()) {
      replies.note("the first word that differs is at " + hex(address));
    }
  }

  private void report(List<String> arguments, boolean holds, String actual) {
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
