package dev.plover.script.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Status;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import java.util.function.Supplier;

/** Restores any bytes, both as a whole file and as the payload inside a valid checksum. */
public final class ScriptSaveFuzzer {
  private static final GameScript VAULT = Scripts.compile(Games.vault());

  private ScriptSaveFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    restore(() -> Snapshot.fromBytes("fuzz", data));
    restore(() -> Snapshot.of("script-game", 1, data));
  }

  private static void restore(Supplier<Snapshot> save) {
    ScriptWorld world = VAULT.start();
    try {
      world.restore(save.get());
      world.fork().restore(world.snapshot());
      while (world.undo()) {
        assertThat(world.status()).isEqualTo(Status.PLAYING);
      }
    } catch (InvalidInputException refused) {
      assertThat(refused.diagnostics()).hasSize(1);
    }
    assertThat(world.snapshot()).isEqualTo(VAULT.start().snapshot());
  }
}
