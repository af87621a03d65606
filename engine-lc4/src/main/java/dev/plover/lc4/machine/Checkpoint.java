package dev.plover.lc4.machine;

import dev.plover.lc4.machine.state.Cpu;

/** What a snapshot holds, kept as objects so that it is quick to take and restore. Immutable. */
public final class Checkpoint {
  /** Never run or changed: a machine restores from a copy. */
  final Cpu cpu;

  final LoadedPrograms loaded;

  Checkpoint(Cpu cpu, LoadedPrograms loaded) {
    this.cpu = cpu;
    this.loaded = loaded;
  }

  public long instructions() {
    return cpu.instructions();
  }
}
