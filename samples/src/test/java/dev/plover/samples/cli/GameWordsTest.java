package dev.plover.samples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.plover.api.rooms.RoomGame;
import dev.plover.rooms.Rooms;
import dev.plover.samples.cli.GameWords.Outcome;
import dev.plover.samples.cli.GameWords.Reply;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameWordsTest {
  private final GameWords.Game game = mock();
  private final RoomGame state = Rooms.generator().minDistance(2).build().generate(1).start();
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
  private GameWords words;

  @BeforeEach
  void start(@TempDir Path directory) {
    Host host =
        Host.piped(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), errors, directory);
    words = new GameWords(host, state, game);
  }

  @Test
  void loadsWhatWasSavedWhateverTheCaseAndBlanks() {
    String start = state.room().name();
    assertThat(words.obey("SAVE\u00A0\"my game\" ")).isEqualTo(Outcome.ANSWERED);
    state.move(state.room().connections().get(0).name());
    assertThat(words.obey(" Load\tmy game")).isEqualTo(Outcome.GAME_CHANGED);
    assertThat(state.room().name()).isEqualTo(start);
    verify(game).reply(Reply.SAVED, "my game");
    verify(game).reply(Reply.LOADED, "my game");
  }

  @Test
  void aMissingFileIsReportedAndTheGameGoesOn() {
    assertThat(words.obey("load gone")).isEqualTo(Outcome.ANSWERED);
    verify(game).reply(Reply.FILE_FAILED, "load");
    assertThat(errors.toString(StandardCharsets.UTF_8)).startsWith("gone: error: cannot read");
  }

  @Test
  void undoChangesTheGameOnlyIfThereWasAStep() {
    when(game.undo()).thenReturn(true, false);
    assertThat(words.obey("undo")).isEqualTo(Outcome.GAME_CHANGED);
    assertThat(words.obey("undo")).isEqualTo(Outcome.ANSWERED);
    verify(game).reply(Reply.NOTHING_TO_UNDO, "undo");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "undo it", "hint me", "saved", "3"})
  void leavesOtherLinesToTheGame(String line) {
    assertThat(words.obey(line)).isEqualTo(Outcome.NOT_A_WORD);
    verifyNoInteractions(game);
  }
}
