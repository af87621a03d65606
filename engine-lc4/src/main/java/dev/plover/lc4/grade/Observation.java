package dev.plover.lc4.grade;

import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.CallResult;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What came of a run.
 *
 * @param machine as the run left it
 * @param registersBefore R0 to R7 as the run began
 * @param trace in PennSim's format, if one was asked for
 * @param mishap why the run did not end as it should
 */
record Observation(
    Lc4Machine machine,
    List<Argument> arguments,
    Optional<CallResult> call,
    List<Integer> registersBefore,
    String output,
    String trace,
    long instructions,
    Optional<String> mishap) {

  /** Returns a function's result, or R0 after anything else, from 0 to xFFFF. */
  int result() {
    if (call.isEmpty()) {
      return machine.register(0);
    }
    Optional<Finding> unset = call.get().unsetResult();
    if (unset.isPresent()) {
      throw new RunFailedException(unset.get().report());
    }
    return (char) call.get().value();
  }

  /** Returns the words of a string or array argument, each from 0 to xFFFF. */
  List<Integer> array(int argument) {
    return call.orElseThrow().array(argument).stream().map(word -> word & 0xFFFF).toList();
  }

  List<Integer> memory(Place place, int words) {
    int start = place.addressIn(machine, words);
    return IntStream.range(start, start + words).mapToObj(machine::memory).toList();
  }
}
