package dev.plover.samples.lc4.driver;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.SimulatorFiles;
import dev.plover.lc4.Lc4;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How {@code lc4 sim} was asked to set up its simulator.
 *
 * @param maxSteps the most instructions that all commands together may run, or null for no limit
 */
public record SimulatorOptions(MachineOptions machine, @Nullable Long maxSteps) {
  /**
   * Returns a builder of a simulator whose new machine holds the programs. With none it is bare, as
   * PennSim's is.
   *
   * @param keys a person's keys, or null if nobody is there and the run must repeat exactly
   */
  public Lc4Simulator.Builder builder(
      SimulatorFiles files,
      List<Program> programs,
      ConsoleBuffer console,
      @Nullable KeySource keys) {
    boolean hasPrograms = !programs.isEmpty();
    Lc4Machine.Builder builder =
        machine
            .builder()
            .console(console)
            .bundledOs(hasPrograms)
            .haltAtFfee(hasPrograms)
            .haltAtEnd(hasPrograms);
    if (keys != null) {
      builder.keyboard(keys);
      if (maxSteps == null) {
        builder.clock(new WallClock());
      }
    }
    Lc4Machine loaded = builder.build();
    programs.forEach(loaded::load);
    return Lc4.simulator(files)
        .machine(loaded)
        .maxSteps(maxSteps == null ? Long.MAX_VALUE : maxSteps);
  }
}
