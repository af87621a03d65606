package dev.plover.lc4.grade;

import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.machine.Machine;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * What came of a run. Asking for a word that the checks know was never set fails the run, since it
 * could be right only by luck. Words are from 0 to xFFFF.
 *
 * @param machine as the run left it
 * @param passed the word that a call got for each argument, which for an array is its address
 * @param registersBefore R0 to R7 as the run began
 * @param trace in PennSim's format, if one was asked for
 */
record Observation(
    Lc4Machine machine,
    List<Argument> arguments,
    List<Integer> passed,
    List<Integer> registersBefore,
    String output,
    String trace,
    long instructions,
    Observation.Ending ending) {

  /**
   * How a run ended.
   *
   * @param result a call's result or a C program's exit status
   * @param unsetResult the finding, if that result was never set
   * @param failure why the run did not end as it should
   */
  record Ending(OptionalInt result, Optional<Finding> unsetResult, Optional<String> failure) {
    static final Ending WITHOUT_RESULT =
        new Ending(OptionalInt.empty(), Optional.empty(), Optional.empty());

    static Ending of(int result, Optional<Finding> unsetResult) {
      return new Ending(OptionalInt.of(result), unsetResult, Optional.empty());
    }

    static Ending failed(String why) {
      return new Ending(OptionalInt.empty(), Optional.empty(), Optional.of(why));
    }
  }

  /** Returns a call's result, a C program's exit status, or else R0. */
  int result() {
    failOn(ending.unsetResult());
    return (char) ending.result().orElseGet(() -> register(0));
  }

  int register(int number) {
    failOn(Machine.from(machine).unsetRegister(number));
    return machine.register(number);
  }

  /** Returns the first words of a string or array argument. */
  List<Integer> array(int argument, int words) {
    return words(passed.get(argument), words, "argument " + (argument + 1));
  }

  List<Integer> memory(Place place, int words) {
    return words(place.addressIn(machine, words), words, "memory at " + place);
  }

  private List<Integer> words(int start, int count, String what) {
    for (int i = 0; i < count; i++) {
      failOn(Machine.from(machine).unsetWord(start + i, "word " + i + " of " + what));
    }
    return IntStream.range(start, start + count).mapToObj(machine::memory).toList();
  }

  private static void failOn(Optional<Finding> finding) {
    if (finding.isPresent()) {
      throw new RunFailedException(finding.get().report());
    }
  }
}
