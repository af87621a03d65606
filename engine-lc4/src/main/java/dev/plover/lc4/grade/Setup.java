package dev.plover.lc4.grade;

import dev.plover.api.lc4.Lc4Machine;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;

/**
 * How a run starts and ends, and what is recorded of it.
 *
 * @param registers the words that registers start with, by their numbers
 * @param maxSteps the run's own limit, if it has one
 * @param until where a program ends, if not by halting
 */
record Setup(
    String input,
    List<Setup.Store> stores,
    SortedMap<Integer, Integer> registers,
    OptionalLong maxSteps,
    Optional<Place> until,
    boolean untilWaiting,
    boolean traced) {

  /** Words that are put in memory. */
  record Store(Place place, List<Integer> words) {}

  void applyTo(Lc4Machine machine) {
    for (Store store : stores) {
      int address = store.place.addressIn(machine, store.words.size());
      for (int word : store.words) {
        machine.setMemory(address++, word);
      }
    }
    registers.forEach(machine::setRegister);
  }
}
