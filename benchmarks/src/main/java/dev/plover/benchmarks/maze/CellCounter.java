package dev.plover.benchmarks.maze;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Adds a result named {@code cells}: cells a second, which stays level if cost is linear. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.OPERATIONS)
public class CellCounter {
  public long cells;

  @Setup(Level.Iteration)
  public void reset() {
    cells = 0;
  }
}
