package dev.plover.lc4.debug;

import static dev.plover.lc4.machine.Ranges.checkAddress;

import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.Profile;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.machine.Machine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Counts each instruction of a stretch of the record by replaying it, a budget at a time. */
public final class Profiler {
  private final History history;
  private final CodeMap code;
  private final Machine replica;
  private final long start;
  private final long end;
  private final long[] counts = new long[MemoryMap.SIZE];

  Profiler(History history, CodeMap code, long from) {
    this.history = history;
    this.code = code;
    this.replica = history.replica();
    this.end = replica.instructions();
    this.start = Math.min(end, Math.max(from, history.oldest()));
    replica.restore(history.checkpointAtOrBefore(start));
  }

  /** Replays some more, and returns the profile once all is replayed. */
  public Optional<Profile> run(long budget) {
    long left = budget;
    while (left > 0 && replica.instructions() < end) {
      if (replica.instructions() == start) {
        replica.addObserver(step -> counts[step.pc()]++);
      }
      Interrupts.check();
      long distance = (replica.instructions() < start ? start : end) - replica.instructions();
      long slice = Math.min(Math.min(left, distance), History.REPLAY_SLICE);
      left -= history.replay(replica, slice).instructions();
    }
    return replica.instructions() < end
        ? Optional.empty()
        : Optional.of(new CompletedProfile(this));
  }

  private static final class CompletedProfile implements Profile {
    private final long start;
    private final long instructions;
    private final long[] counts;
    private final Map<String, Long> byFunction = new LinkedHashMap<>();
    private final List<Location> neverRan = new ArrayList<>();

    CompletedProfile(Profiler done) {
      start = done.start;
      instructions = done.end - done.start;
      counts = done.counts;
      FunctionTable functions = done.code.functions();
      Map<String, Long> totals = new LinkedHashMap<>();
      for (int address = 0; address < MemoryMap.SIZE; address++) {
        if (counts[address] > 0) {
          String name = functions.nameOf(address).orElse(MemoryMap.hex(functions.entryOf(address)));
          totals.merge(name, counts[address], Long::sum);
        } else if (MemoryMap.isCode(address) && done.replica.memory(address) != 0) {
          neverRan.add(done.code.locate(address));
        }
      }
      totals.entrySet().stream()
          .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
          .forEachOrdered(total -> byFunction.put(total.getKey(), total.getValue()));
    }

    @Override
    public long start() {
      return start;
    }

    @Override
    public long instructions() {
      return instructions;
    }

    @Override
    public long count(int address) {
      return counts[checkAddress(address)];
    }

    @Override
    public Map<String, Long> byFunction() {
      return Collections.unmodifiableMap(byFunction);
    }

    @Override
    public List<Location> neverRan() {
      return Collections.unmodifiableList(neverRan);
    }
  }
}
