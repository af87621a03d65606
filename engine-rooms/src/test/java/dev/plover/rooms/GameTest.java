package dev.plover.rooms;

import static dev.plover.rooms.Fixtures.names;
import static dev.plover.rooms.Fixtures.read;
import static dev.plover.rooms.Fixtures.room;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.Source;
import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGame;
import dev.plover.api.rooms.RoomGraph;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GameTest {
  private static final RoomGraph HOUSE =
      read(
          room("Hall", "START", "Pit", "Den"),
          room("Pit", "MID"),
          room("Den", "MID", "Hall", "Attic"),
          room("Attic", "END", "Den"));

  private final RoomGame game = HOUSE.start();

  @Test
  void onlyTheExactNameOfAConnectionIsAMove() {
    for (String wrong : List.of("den", "Den ", "Attic", "Hall", "")) {
      assertThat(game.move(wrong)).as(wrong).isFalse();
    }
    assertThat(game.path()).isEmpty();
    assertThat(game.move("Den")).isTrue();
    assertThat(game.room().name()).isEqualTo("Den");
  }

  @Test
  void enteringTheEndWinsUntilItIsUndone() {
    List.of("Den", "Hall", "Den", "Attic").forEach(game::move);
    List<Room> path = game.path();
    assertThat(game.won()).isTrue();
    assertThat(game.hint()).isEmpty();
    assertThatIllegalStateException().isThrownBy(() -> game.move("Den"));
    assertThat(game.undo()).isTrue();
    assertThat(game.won()).isFalse();
    assertThat(names(path)).containsExactly("Den", "Hall", "Den", "Attic");
  }

  @Test
  void undoIsTheOnlyWayOutOfADeadEnd() {
    game.move("Pit");
    assertThat(game.hint()).isEmpty();
    assertThat(game.undo()).isTrue();
    assertThat(game.hint()).isEqualTo(HOUSE.room("Den"));
    assertThat(game.undo()).isFalse();
  }

  @Test
  void theHintIsAlwaysTheFirstStepOfTheShortestPath() {
    RoomGraph graph = Rooms.generator().rooms(120).minDistance(12).build().generate(9);
    RoomGame wanderer = graph.start();
    Random random = new Random(9);
    for (int turn = 0; turn < 2000; turn++) {
      Room here = wanderer.room();
      assertThat(wanderer.hint())
          .isEqualTo(graph.shortestRoute(here).orElseThrow().stream().findFirst());
      int choice = random.nextInt(6);
      if (wanderer.won() || choice == 0) {
        wanderer.undo();
      } else {
        wanderer.move(
            (choice < 4 ? here.connections().get(choice - 1) : wanderer.hint().orElseThrow())
                .name());
      }
    }
  }

  @Test
  void aForkGoesItsOwnWay() {
    game.move("Den");
    RoomGame fork = game.fork();
    game.undo();
    game.move("Pit");
    fork.move("Attic");
    assertThat(names(game.path())).containsExactly("Pit");
    assertThat(names(fork.path())).containsExactly("Den", "Attic");
  }

  @Test
  void aSaveOpensInTheSameRoomsReadFromFilesInAnyOrder() {
    RoomGraph graph = Rooms.generator().rooms(40).minDistance(6).build().generate(1);
    RoomGame original = graph.start();
    graph.shortestRoute().orElseThrow().subList(0, 4).forEach(room -> original.move(room.name()));
    List<Source> files = new ArrayList<>(graph.toFiles());
    Collections.reverse(files);
    RoomGame resumed = Rooms.read("set", files).start();
    resumed.restore(Snapshot.fromBytes("save", original.snapshot().toBytes()));
    assertThat(names(resumed.path())).hasSize(4).isEqualTo(names(original.path()));
    assertThat(resumed.undo()).isTrue();
  }

  @Test
  void aSaveOfOtherRoomsOrOfImpossibleMovesChangesNothing() {
    game.move("Den");
    byte[] payload = game.snapshot().payload();
    payload[payload.length - 1] = 'x';
    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(() -> game.restore(Snapshot.of("room-game", 1, payload)))
        .withMessageContaining("step 1 is not a possible move");
    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(() -> game.restore(Rooms.generator().build().generate(1).start().snapshot()))
        .withMessageContaining("another set of rooms");
    assertThat(names(game.path())).containsExactly("Den");
  }

  @Test
  void opensASaveOfVersion1() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/formats/room-game-v1.save")) {
      game.restore(Snapshot.fromBytes("save", in.readAllBytes()));
    }
    assertThat(names(game.path())).containsExactly("Den", "Hall", "Den");
  }

  @Test
  void refusesARoomOfAnotherGraph() {
    Room stranger = Rooms.generator().build().generate(1).startRoom();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HOUSE.shortestRoute(stranger))
        .withMessageContaining(stranger.name());
  }
}
