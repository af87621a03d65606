package dev.plover.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SnapshotTest {
  private static final Snapshot SNAPSHOT = Snapshot.of("game", 2, new byte[] {1, 2, 3});

  @Test
  void survivesStorage() {
    Snapshot read = Snapshot.fromBytes("a.save", SNAPSHOT.toBytes());

    assertThat(read).isEqualTo(SNAPSHOT);
    assertThat(read.sourceName()).isEqualTo("a.save");
  }

  @Test
  void refusesAnyFlippedBit() {
    for (int bit = 0; bit < SNAPSHOT.toBytes().length * 8; bit++) {
      byte[] damaged = SNAPSHOT.toBytes();
      damaged[bit / 8] ^= (byte) (1 << (bit % 8));
      assertRefused(damaged);
    }
  }

  @Test
  void refusesAnyFileCutShort() {
    for (int length = 0; length < SNAPSHOT.toBytes().length; length++) {
      assertRefused(Arrays.copyOf(SNAPSHOT.toBytes(), length));
    }
  }

  @Test
  void readerRefusesAnotherKindAndALaterVersion() {
    assertThatThrownBy(() -> new SnapshotReader(SNAPSHOT, "maze", 2))
        .hasMessageContaining("a saved game, not a saved maze");
    assertThatThrownBy(() -> new SnapshotReader(SNAPSHOT, "game", 1))
        .hasMessageContaining("use a newer Plover");
  }

  @Test
  void readerGetsWhatWriterPut() {
    SnapshotWriter out = new SnapshotWriter();
    out.writeNumber(Long.MIN_VALUE);
    out.writeString("café");
    out.writeBoolean(true);

    SnapshotReader in = new SnapshotReader(out.toSnapshot("game", 1), "game", 1);

    assertThat(in.readLong()).isEqualTo(Long.MIN_VALUE);
    assertThat(in.readString()).isEqualTo("café");
    assertThatThrownBy(in::expectEnd).hasMessageContaining("bytes after its end");
    assertThat(in.readBoolean()).isTrue();
  }

  @Test
  void readerChecksAClaimedSizeBeforeAllocating() {
    SnapshotWriter out = new SnapshotWriter();
    out.writeNumber(Integer.MAX_VALUE);

    assertThatThrownBy(new SnapshotReader("a.save", out.toBytes())::readBytes)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("too short to hold them");
  }

  private static void assertRefused(byte[] bytes) {
    assertThatThrownBy(() -> Snapshot.fromBytes("a.save", bytes))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("a.save: error: ");
  }
}
