package dev.plover.lc4.sim;

import static dev.plover.lc4.machine.Ranges.checkNotNegative;
import static java.util.Objects.requireNonNull;

import dev.plover.api.Diagnostic;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.SimulatorFiles;
import dev.plover.lc4.check.Checkers;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.machine.MachineBuilder;
import dev.plover.lc4.runtime.BundledOs;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Lc4Simulator.Builder}. */
public final class SimulatorBuilder implements Lc4Simulator.Builder {
  private final SimulatorFiles files;
  private @Nullable Machine machine;
  private Consumer<String> output = line -> {};
  private Consumer<String> notes = line -> {};
  private Consumer<List<Diagnostic>> diagnostics = found -> {};
  private long maxSteps = Long.MAX_VALUE;
  private BooleanSupplier keysMayCome = () -> false;
  private Consumer<Pause> pauses = pause -> {};
  private IntConsumer onGoto = address -> {};
  private Runnable onClear = () -> {};

  public SimulatorBuilder(SimulatorFiles files) {
    this.files = requireNonNull(files, "files");
  }

  @Override
  public SimulatorBuilder machine(Lc4Machine machine) {
    this.machine = Machine.from(machine);
    return this;
  }

  @Override
  public SimulatorBuilder output(Consumer<String> lines) {
    output = requireNonNull(lines, "lines");
    return this;
  }

  @Override
  public SimulatorBuilder notes(Consumer<String> lines) {
    notes = requireNonNull(lines, "lines");
    return this;
  }

  @Override
  public SimulatorBuilder diagnostics(Consumer<List<Diagnostic>> diagnostics) {
    this.diagnostics = requireNonNull(diagnostics, "diagnostics");
    return this;
  }

  @Override
  public SimulatorBuilder maxSteps(long instructions) {
    checkNotNegative("the limit of steps", instructions);
    maxSteps = instructions;
    return this;
  }

  @Override
  public SimulatorBuilder keysMayCome(BooleanSupplier mayCome) {
    keysMayCome = requireNonNull(mayCome, "mayCome");
    return this;
  }

  @Override
  public SimulatorBuilder pauses(Consumer<Pause> pauses) {
    this.pauses = requireNonNull(pauses, "pauses");
    return this;
  }

  @Override
  public SimulatorBuilder onGoto(IntConsumer action) {
    onGoto = requireNonNull(action, "action");
    return this;
  }

  @Override
  public SimulatorBuilder onClear(Runnable action) {
    onClear = requireNonNull(action, "action");
    return this;
  }

  @Override
  public Lc4Simulator build() {
    return new Simulator(
        new Debugger(
            machine == null
                ? new MachineBuilder(BundledOs::program, Checkers.INSTANCE)
                    .bundledOs(false)
                    .haltAtEnd(false)
                    .build()
                : machine),
        new HostFiles(files),
        new Replies(output, notes, diagnostics),
        new SimulatorOptions(maxSteps, keysMayCome, pauses, onGoto, onClear));
  }
}
