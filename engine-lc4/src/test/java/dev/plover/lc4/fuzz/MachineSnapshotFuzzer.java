package dev.plover.lc4.fuzz;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.Lc4;
import java.util.Arrays;

/** Any file or payload is refused, or gives a machine that runs and can be saved again. */
public final class MachineSnapshotFuzzer {
  private MachineSnapshotFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    int first = data.length == 0 ? 0 : data[0];
    Lc4Machine machine = Lc4.machine().check(first == 'C').build();
    try {
      // A fuzzer seldom gets a checksum right, so most inputs are given one.
      machine.restore(
          switch (first) {
            case 'P' -> Snapshot.fromBytes("fuzz", data);
            case 'C' -> Snapshot.of("lc4-machine", 2, Arrays.copyOfRange(data, 1, data.length));
            default -> Snapshot.of("lc4-machine", 1, data);
          });
    } catch (InvalidInputException refused) {
      return;
    }
    machine.run(2_000).finding().ifPresent(Finding::report);
    Snapshot saved = machine.snapshot();
    machine.restore(saved);
    if (!machine.snapshot().equals(saved)) {
      throw new AssertionError("the machine changed in storage");
    }
  }
}
