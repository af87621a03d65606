package dev.plover.lc4.machine;

import static dev.plover.lc4.machine.Machines.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SnapshotTest {
  /** Shows a pixel, starts the timer, then echoes one key for each tick. */
  private static final String PROGRAM =
      point("R1", 0xC000)
          + "CONST R0, #31 | STR R0, R1, #5 |"
          + point("R1", 0xFE00)
          + "CONST R0, #2 | STR R0, R1, #12 | STR R0, R1, #10 |"
          + "TICK LDR R0, R1, #8 | BRzp TICK | KEY LDR R0, R1, #0 | BRzp KEY |"
          + "LDR R0, R1, #2 | STR R0, R1, #6 | JMP TICK";

  private final StringBuilder text = new StringBuilder();
  private final Lc4Machine restored =
      Lc4.machine().doubleBuffered(true).console(text::append).build();

  static Lc4Machine partWayThrough() {
    Lc4Machine machine = Machines.system(Lc4.machine().doubleBuffered(true), PROGRAM);
    machine.type("plover");
    machine.run(25_000);
    return machine;
  }

  @Test
  void restoredMachineGoesOnAsTheOriginalDoes() {
    Lc4Machine original = partWayThrough();

    restored.restore(Snapshot.fromBytes("saved", original.snapshot().toBytes()));

    assertThat(restored.run(1_000_000)).isEqualTo(original.run(1_000_000));
    assertThat(restored.snapshot()).isEqualTo(original.snapshot());
  }

  @Test
  void opensVersion1() throws IOException {
    Path file = Path.of("src/test/resources/formats/machine-v1.snapshot");

    restored.restore(Snapshot.fromBytes("machine-v1.snapshot", Files.readAllBytes(file)));

    assertThat(restored.instructions()).isEqualTo(25_000);
    assertThat(restored.frame().pixel(5, 0)).isEqualTo(31);
    assertThat(restored.addressOf("TICK")).hasValue(0x8209);
    assertThat(restored.run(1_000_000).reason()).isEqualTo(Stop.Reason.WAITING_FOR_KEY);
    assertThat(text).hasToString("over");
  }

  @Test
  void refusedSnapshotLeavesTheMachineAsItWas() {
    Lc4Machine machine = partWayThrough();
    Snapshot good = machine.snapshot();
    byte[] payload = good.payload();

    for (int length = 0; length < payload.length; length++) {
      Snapshot cut = Snapshot.of(good.kind(), good.version(), Arrays.copyOf(payload, length));
      assertThatThrownBy(() -> machine.restore(cut)).isInstanceOf(InvalidInputException.class);
    }

    assertThat(machine.snapshot()).isEqualTo(good);
  }
}
