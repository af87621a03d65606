package dev.plover.script.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.Source;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest {
  private static final GameScript VAULT = Scripts.compile(Games.vault());

  private final ScriptWorld world = VAULT.start();

  private static Snapshot midGame() {
    ScriptWorld played = VAULT.start();
    Games.play(played, "Pick up: key", "Pull: lever", "Go east", "Open: box", "Drop: coin");
    return played.snapshot();
  }

  private static Snapshot stored(int version) throws IOException {
    Path file = Path.of("src/test/resources/formats/script-game-v" + version + ".save");
    return Snapshot.fromBytes(file.toString(), Files.readAllBytes(file));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void opensEachVersionWithItsUndoHistory(int version) throws IOException {
    assertThat(stored(version).version()).isEqualTo(version);
    world.restore(stored(version));

    assertThat(world.snapshot()).isEqualTo(midGame());
    assertThat(Games.names(world.items())).containsExactly("box", "coin");
    assertThat(world.undo()).isTrue();
    assertThat(Games.names(world.inventory())).containsExactly("key", "gem", "coin");
  }

  @ParameterizedTest
  @CsvSource({
    "level vault, level crypt, another game: 'vault'",
    "north: vault(key), north: vault, has changed"
  })
  void version1FitsOnlyItsOwnScript(String before, String after, String cause) {
    ScriptWorld other =
        Scripts.compile(Source.of("b.txt", Games.vault().text().replace(before, after))).start();
    assertThatThrownBy(() -> other.restore(stored(1)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void refusesOtherRulesAndLaterVersions() {
    Snapshot later = Snapshot.of("script-game", 3, midGame().payload());
    assertThatThrownBy(() -> VAULT.classic().start().restore(midGame()))
        .hasMessageContaining("without the classic rules");
    assertThatThrownBy(() -> world.restore(later)).hasMessageContaining("format version 3");
  }

  @Test
  void refusesDamageToAnyByte() {
    byte[] bytes = midGame().toBytes();
    for (int i = 0; i < bytes.length; i++) {
      byte[] flipped = bytes.clone();
      flipped[i] ^= 4;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(bytes, i))) {
        assertThatThrownBy(() -> world.restore(Snapshot.fromBytes("save", damaged)))
            .isInstanceOf(InvalidInputException.class);
      }
    }
  }

  @Test
  void refusesAnImpossibleStepAndKeepsTheGame() throws IOException {
    Games.play(world, "Go east");
    Snapshot before = world.snapshot();
    byte[] payload = stored(1).payload();
    payload[payload.length - 1] = 0; // North.

    assertThatThrownBy(() -> world.restore(Snapshot.of("script-game", 1, payload)))
        .hasMessageContaining("its step 5 is not possible");
    assertThat(world.snapshot()).isEqualTo(before);
  }
}
