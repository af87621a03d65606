package dev.plover.lc4.check;

import dev.plover.api.support.SnapshotReader;
import dev.plover.lc4.machine.LoadedPrograms;
import dev.plover.lc4.machine.Monitor;
import dev.plover.lc4.machine.state.Cpu;

/** Makes checkers. It is the only class of this package that an unchecked machine loads. */
public enum Checkers implements Monitor.Factory {
  INSTANCE;

  @Override
  public Monitor create(Cpu cpu, LoadedPrograms programs) {
    return Checker.of(cpu, programs);
  }

  @Override
  public Monitor read(SnapshotReader in, Cpu cpu, LoadedPrograms programs) {
    return Checker.read(in, cpu, programs);
  }
}
