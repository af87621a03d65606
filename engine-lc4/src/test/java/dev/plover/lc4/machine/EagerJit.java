package dev.plover.lc4.machine;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.machine.jit.JitPolicy;

/** For tests of the JIT, whose programs are too short to be worth translating. */
public final class EagerJit {
  private EagerJit() {}

  /** Starts a machine that translates what has run for a few hundred instructions. */
  public static Lc4Machine.Builder machine() {
    return ((MachineBuilder) Lc4.machine()).jitPolicy(JitPolicy.eager(300, 100, 200));
  }
}
