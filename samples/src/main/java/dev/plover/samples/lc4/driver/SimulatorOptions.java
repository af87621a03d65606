package dev.plover.samples.lc4.driver;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.SimulatorFiles;
import dev.plover.lc4.Lc4;
import org.jspecify.annotations.Nullable;

/**
 * How {@code lc4 sim} was asked to set up its simulator.
 *
 * @param maxSteps the most instructions that all commands together may run, or null for no limit
 */
public record SimulatorOptions(MachineOptions machine, @Nullable Long maxSteps) {
  /**
   * Returns a builder of a simulator with a new machine.
   *
   * @param forLinkedFiles whether the machine is as {@code lc4 run} makes it, or bare like
   *     PennSim's
   * @param keys a person's keys, or null if nobody is there and the run must repeat exactly
   */
  public Lc4Simulator.Builder builder(
      SimulatorFiles files,
      boolean forLinkedFiles,
      ConsoleBuffer console,
      @Nullable KeySource keys) {
    Lc4Machine.Builder builder =
        machine
            .builder()
            .console(console)
            .bundledOs(forLinkedFiles)
            .haltAtFfee(forLinkedFiles)
            .haltAtEnd(forLinkedFiles);
    if (keys != null) {
      builder.keyboard(keys);
      if (maxSteps == null) {
        builder.clock(new WallClock());
      }
    }
    return Lc4.simulator(files)
        .machine(builder.build())
        .maxSteps(maxSteps == null ? Long.MAX_VALUE : maxSteps);
  }
}
