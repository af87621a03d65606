package dev.plover.script.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.Source;
import dev.plover.api.script.Direction;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import dev.plover.script.rules.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavesTest {
  private static final GameScript VAULT = Scripts.compile(Games.vault());

  private final ScriptWorld world = VAULT.start();

  private static Snapshot midGame() {
    ScriptWorld played = VAULT.start();
    Games.play(played, "Pick up: key", "Pull: lever", "Go east", "Open: box", "Drop: coin");
    return played.snapshot();
  }

  @Test
  void opensVersion1WithItsUndoHistory() throws IOException {
    byte[] stored = Files.readAllBytes(Path.of("src/test/resources/formats/script-game-v1.save"));
    world.restore(Snapshot.fromBytes("v1", stored));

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
  void refusesAnotherGamesSave(String before, String after, String cause) {
    ScriptWorld other =
        Scripts.compile(Source.of("b.txt", Games.vault().text().replace(before, after))).start();
    assertThatThrownBy(() -> other.restore(midGame()))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void refusesOtherRulesAndLaterVersions() {
    Snapshot later = Snapshot.of("script-game", 2, midGame().payload());
    assertThatThrownBy(() -> VAULT.classic().start().restore(midGame()))
        .hasMessageContaining("without the classic rules");
    assertThatThrownBy(() -> world.restore(later)).hasMessageContaining("format version 2");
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
  void refusesAnImpossibleStepAndKeepsTheGame() {
    Games.play(world, "Go east");
    Snapshot before = world.snapshot();
    byte[] payload = midGame().payload();
    payload[payload.length - 1] = (byte) Step.of(Direction.NORTH);

    assertThatThrownBy(() -> world.restore(Snapshot.of("script-game", 1, payload)))
        .hasMessageContaining("its step 5 is not possible");
    assertThat(world.snapshot()).isEqualTo(before);
  }
}
