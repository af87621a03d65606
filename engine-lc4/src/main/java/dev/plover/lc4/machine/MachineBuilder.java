package dev.plover.lc4.machine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Console;
import dev.plover.api.lc4.Lc4Keyboard;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Machine.Backend;
import dev.plover.lc4.machine.jit.JitPolicy;
import dev.plover.lc4.machine.state.HardwareOptions;
import dev.plover.lc4.machine.state.KeySupply;
import dev.plover.lc4.program.ObjectFile;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects a machine's options. */
public final class MachineBuilder implements Lc4Machine.Builder {
  private final Supplier<ObjectFile> availableOs;
  private final Monitor.Factory monitors;
  private Set<Finding.Kind> checks = Set.of();
  private Backend backend = Backend.JIT;
  private JitPolicy policy = JitPolicy.DEFAULT;
  private @Nullable Lc4Console console;
  private @Nullable Lc4Keyboard keyboard;
  private @Nullable LongSupplier clock;
  private boolean unsignedDivision;
  private boolean doubleBuffered;
  private boolean haltAtFfee;
  private EndLabel endLabel = EndLabel.HALTS_IF_LAST;
  private boolean bundledOs = true;

  /**
   * Starts a machine.
   *
   * @param availableOs asked for an operating system when a program brings none
   * @param monitors asked for a monitor if the machine is checked
   */
  public MachineBuilder(Supplier<ObjectFile> availableOs, Monitor.Factory monitors) {
    this.availableOs = availableOs;
    this.monitors = monitors;
  }

  @Override
  public MachineBuilder backend(Backend backend) {
    this.backend = requireNonNull(backend, "backend");
    return this;
  }

  @Override
  public MachineBuilder translateOn(Executor executor) {
    return jitPolicy(JitPolicy.inBackground(requireNonNull(executor, "executor")));
  }

  /** Sets when and how much the JIT translates. */
  public MachineBuilder jitPolicy(JitPolicy policy) {
    this.policy = policy;
    return this;
  }

  @Override
  public MachineBuilder console(Lc4Console console) {
    this.console = requireNonNull(console, "console");
    return this;
  }

  @Override
  public MachineBuilder keyboard(Lc4Keyboard keyboard) {
    this.keyboard = requireNonNull(keyboard, "keyboard");
    return this;
  }

  @Override
  public MachineBuilder clock(LongSupplier millis) {
    this.clock = requireNonNull(millis, "millis");
    return this;
  }

  @Override
  public MachineBuilder unsignedDivision(boolean unsigned) {
    this.unsignedDivision = unsigned;
    return this;
  }

  @Override
  public MachineBuilder doubleBuffered(boolean doubleBuffered) {
    this.doubleBuffered = doubleBuffered;
    return this;
  }

  @Override
  public MachineBuilder haltAtFfee(boolean halt) {
    this.haltAtFfee = halt;
    return this;
  }

  @Override
  public MachineBuilder haltAtEnd(boolean halt) {
    endLabel = halt ? EndLabel.HALTS : EndLabel.IGNORED;
    return this;
  }

  @Override
  public MachineBuilder bundledOs(boolean bundled) {
    this.bundledOs = bundled;
    return this;
  }

  @Override
  public MachineBuilder checks(Set<Finding.Kind> kinds) {
    checks = kinds.isEmpty() ? Set.of() : Sets.immutableEnumSet(kinds);
    return this;
  }

  @Override
  public Machine build() {
    Machine machine =
        new Machine(
            new HardwareOptions(unsignedDivision, doubleBuffered, haltAtFfee),
            new ExecutableCache(unsignedDivision, backend == Backend.JIT ? policy : null),
            bundledOs ? availableOs : null,
            endLabel,
            monitors,
            checks);
    if (console != null) {
      machine.setConsole(console);
    }
    Lc4Keyboard keys = keyboard;
    if (keys != null) {
      machine.setKeyboard(new HostKeys(keys));
    }
    LongSupplier millis = clock;
    if (millis != null) {
      machine.setClock(instructions -> millis.getAsLong());
    }
    return machine;
  }

  /** A class, because every run has a keyboard and a lambda would add to its start-up time. */
  private record HostKeys(Lc4Keyboard keyboard) implements KeySupply {
    @Override
    public CharSequence keys(long instructions) {
      return keyboard.moreKeys();
    }
  }
}
