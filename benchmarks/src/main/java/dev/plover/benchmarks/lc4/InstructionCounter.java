package dev.plover.benchmarks.lc4;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Adds a result named {@code instructions}, which per microsecond is millions a second. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.OPERATIONS)
public class InstructionCounter {
  public long instructions;

  @Setup(Level.Iteration)
  public void reset() {
    instructions = 0;
  }
}
