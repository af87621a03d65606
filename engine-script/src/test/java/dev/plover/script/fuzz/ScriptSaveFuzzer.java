package dev.plover.script.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Status;
import dev.plover.api.script.Verdict;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import java.util.function.Supplier;

/** Restores any bytes, both as a whole file and as the payload inside a valid checksum. */
public final class ScriptSaveFuzzer {
  private static final GameScript VAULT = Scripts.compile(Games.vault());

  private static final int STATES = 500;

  private ScriptSaveFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    restore(() -> Snapshot.fromBytes("fuzz", data));
    restore(() -> Snapshot.of("script-game", 1, data));
    restore(() -> Snapshot.of("script-game", 2, data));
  }

  private static void restore(Supplier<Snapshot> save) {
    ScriptWorld world = VAULT.start();
    try {
      world.resume(save.get());
      world.fork().restore(world.snapshot());
      // A forged state may be one that play cannot reach, and must be safe to play all the same.
      assertThat(world.toText(80, 30)).contains("X");
      if (world.solve(STATES).verdict() == Verdict.WINNABLE) {
        ScriptWorld fork = world.fork();
        world.solve(STATES).steps().forEach(fork::choose);
        assertThat(fork.status()).isEqualTo(Status.WON);
      }
      while (world.undo()) {
        assertThat(world.status()).isEqualTo(Status.PLAYING);
      }
    } catch (InvalidInputException refused) {
      assertThat(refused.diagnostics()).hasSize(1);
      assertThat(world.snapshot()).isEqualTo(VAULT.start().snapshot());
    }
  }
}
