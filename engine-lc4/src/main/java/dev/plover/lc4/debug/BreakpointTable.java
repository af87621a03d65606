package dev.plover.lc4.debug;

import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The numbered breakpoints and watchpoints. The machine holds only the addresses to stop before; it
 * stops at every one, and is resumed if no breakpoint's condition holds there.
 */
final class BreakpointTable {
  private final Lc4Machine machine;
  private final List<CodeBreakpoint> breakpoints = new ArrayList<>();
  private final List<Watchpoint> watchpoints = new ArrayList<>();
  private int lastId;

  BreakpointTable(Lc4Machine machine) {
    this.machine = machine;
  }

  int nextId() {
    synchronize();
    return ++lastId;
  }

  /** Returns whether a breakpoint is, or once was, in this table. */
  boolean hasMade(Breakpoint breakpoint) {
    return breakpoint instanceof CodeBreakpoint stop
        ? equals(stop.table())
        : breakpoint instanceof Watchpoint watchpoint && equals(watchpoint.table());
  }

  /** Returns a watchpoint for one search, which has no number. */
  Watchpoint unlisted(int address) {
    return new Watchpoint(
        this,
        Watchpoint.UNLISTED,
        MemoryMap.hex(address),
        Watchpoint.range(address, address),
        /* loadsToo= */ false,
        null,
        null);
  }

  /** Adds a breakpoint, in the place of any with its number. */
  CodeBreakpoint add(CodeBreakpoint breakpoint) {
    remove(breakpoint.id());
    breakpoints.add(breakpoint);
    for (int address : breakpoint.addresses()) {
      machine.addBreakpoint(address);
    }
    return breakpoint;
  }

  /** Adds a watchpoint, in the place of any with its number. */
  Watchpoint add(Watchpoint watchpoint) {
    remove(watchpoint.id());
    watchpoints.add(watchpoint);
    return watchpoint;
  }

  void remove(int id) {
    synchronize();
    for (int i = watchpoints.size() - 1; i >= 0; i--) {
      if (watchpoints.get(i).id() == id) {
        watchpoints.remove(i);
      }
    }
    Set<Integer> unused = new HashSet<>();
    for (int i = breakpoints.size() - 1; i >= 0; i--) {
      if (breakpoints.get(i).id() == id) {
        unused.addAll(breakpoints.remove(i).addresses());
      }
    }
    for (CodeBreakpoint other : breakpoints) {
      unused.removeAll(other.tests().keySet());
    }
    for (int address : unused) {
      machine.removeBreakpoint(address);
    }
  }

  /** Takes some addresses out of every breakpoint. */
  void clear(Collection<Integer> addresses) {
    for (int address : addresses) {
      machine.removeBreakpoint(address);
    }
    synchronize();
  }

  /** Takes some addresses out of every watchpoint. */
  void unwatch(BitSet words) {
    watchpoints.replaceAll(watchpoint -> watchpoint.without(words));
    watchpoints.removeIf(watchpoint -> watchpoint.words().isEmpty());
  }

  boolean watchesLocals() {
    for (Watchpoint watchpoint : watchpoints) {
      if (watchpoint.owner() != null) {
        return true;
      }
    }
    return false;
  }

  void removeWatchesOfLocals() {
    watchpoints.removeIf(watchpoint -> watchpoint.owner() != null);
  }

  List<CodeBreakpoint> codeBreakpoints() {
    synchronize();
    return List.copyOf(breakpoints);
  }

  List<Watchpoint> watchpoints() {
    return List.copyOf(watchpoints);
  }

  List<Breakpoint> all() {
    List<Breakpoint> all = new ArrayList<>(codeBreakpoints());
    all.addAll(watchpoints);
    all.sort(Comparator.comparingInt(Breakpoint::id));
    return List.copyOf(all);
  }

  /** Returns those of some breakpoints that hold where a machine, or a replica of it, is. */
  static List<Breakpoint> holding(List<CodeBreakpoint> breakpoints, Lc4Machine runner) {
    List<Breakpoint> holding = new ArrayList<>(0);
    for (CodeBreakpoint breakpoint : breakpoints) {
      if (breakpoint.holdsIn(runner)) {
        holding.add(breakpoint);
      }
    }
    return List.copyOf(holding);
  }

  /** Follows the host, which may set and clear breakpoints on the machine itself. */
  private void synchronize() {
    Set<Integer> addresses = machine.breakpoints();
    Set<Integer> covered = new HashSet<>();
    for (int i = breakpoints.size() - 1; i >= 0; i--) {
      CodeBreakpoint narrowed = breakpoints.remove(i).narrowedTo(addresses);
      if (!narrowed.tests().isEmpty()) {
        breakpoints.add(i, narrowed);
        covered.addAll(narrowed.tests().keySet());
      }
    }
    for (int address : addresses) {
      if (!covered.contains(address)) {
        breakpoints.add(
            new CodeBreakpoint(
                this,
                ++lastId,
                MemoryMap.hex(address),
                null,
                new TreeMap<>(Map.of(address, CodeBreakpoint.ALWAYS))));
      }
    }
  }
}
