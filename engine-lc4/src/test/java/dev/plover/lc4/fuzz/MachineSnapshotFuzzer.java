package dev.plover.lc4.fuzz;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.Lc4;

/** Any file or payload is refused, or gives a machine that runs and can be saved again. */
public final class MachineSnapshotFuzzer {
  private MachineSnapshotFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    Lc4Machine machine = Lc4.machine().build();
    try {
      // A fuzzer seldom gets a checksum right, so most inputs are given one.
      boolean isFile = data.length > 0 && data[0] == 'P';
      machine.restore(
          isFile ? Snapshot.fromBytes("fuzz", data) : Snapshot.of("lc4-machine", 1, data));
    } catch (InvalidInputException refused) {
      return;
    }
    machine.run(2_000);
    Snapshot saved = machine.snapshot();
    machine.restore(saved);
    if (!machine.snapshot().equals(saved)) {
      throw new AssertionError("the machine changed in storage");
    }
  }
}
