package dev.plover.lc4.call;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.lc4.CallResult;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A finished call.
 *
 * @param result what is in the result's place, which means something only after a return
 * @param arrays the string and array arguments, by position
 */
record Outcome(
    String name,
    boolean returned,
    int result,
    String output,
    Map<Integer, List<Integer>> arrays,
    long instructions,
    Stop stop,
    Optional<Finding> unsetResult,
    Lc4Machine machine)
    implements CallResult {

  @Override
  public int value() {
    if (!returned) {
      throw new IllegalStateException(toString());
    }
    return result;
  }

  @Override
  public List<Integer> array(int argument) {
    List<Integer> words = arrays.get(argument);
    if (words == null) {
      throw new IllegalArgumentException(
          "argument " + argument + " of " + name + " is not a string or an array");
    }
    return words;
  }

  @Override
  public String string(int argument) {
    StringBuilder text = new StringBuilder();
    for (int word : array(argument)) {
      if (word == 0) {
        break;
      }
      text.append((char) word);
    }
    return text.toString();
  }

  @Override
  public String toString() {
    String place = machine.sourceLine(stop.pc()).map(Object::toString).orElse(hex(stop.pc()));
    return name
        + switch (stop.reason()) {
          case BREAKPOINT ->
              returned ? " returned " + result : " came back in OS mode; end it with RTI";
          case HALTED -> " halted the machine";
          case FAULT -> " faulted at " + place + ": " + stop.fault().orElseThrow().message();
          case FINDING -> " was stopped at " + finding().orElseThrow().report();
          case WAITING_FOR_KEY -> " waited for a key after its input had ended";
          case BUDGET_SPENT, WAITING_FOR_TIMER, REQUESTED ->
              " was still running after " + instructions + " instructions, at " + place;
        };
  }
}
