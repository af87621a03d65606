package dev.plover.lc4.machine;

import dev.plover.lc4.machine.state.Cpu;
import org.jspecify.annotations.Nullable;

/** What a snapshot holds, kept as objects so that it is quick to take and restore. Immutable. */
public final class Checkpoint {
  /** Never run or changed: a machine restores from a copy. */
  final Cpu cpu;

  /** Null if the machine was not checked. Otherwise it is only copied, as the CPU is. */
  final @Nullable Monitor monitor;

  final LoadedPrograms loaded;

  Checkpoint(Cpu cpu, @Nullable Monitor monitor, LoadedPrograms loaded) {
    this.cpu = cpu;
    this.monitor = monitor;
    this.loaded = loaded;
  }

  public long instructions() {
    return cpu.instructions();
  }

  /** Returns roughly how much memory this takes, leaving out what it shares with others. */
  public int bytes() {
    int words = cpu.memory.user.length + cpu.memory.system.length;
    return words * Character.BYTES + (monitor == null ? 0 : monitor.bytes());
  }
}
