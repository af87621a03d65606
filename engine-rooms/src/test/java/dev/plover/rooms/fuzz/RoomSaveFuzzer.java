package dev.plover.rooms.fuzz;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.rooms.RoomGame;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.rooms.Rooms;

/** Takes its input as the payload of a saved game, and as a whole save file. */
public final class RoomSaveFuzzer {
  private static final RoomGraph GRAPH =
      Rooms.generator().rooms(20).minDistance(4).build().generate(1);

  private RoomSaveFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    RoomGame game = GRAPH.start();
    try {
      game.restore(Snapshot.of("room-game", 1, data));
    } catch (InvalidInputException notAPayload) {
      try {
        game.restore(Snapshot.fromBytes("save", data));
      } catch (InvalidInputException notASave) {
        if (!game.path().isEmpty()) {
          throw new AssertionError("a refused save changed the game", notASave);
        }
      }
    }
    RoomGame copy = GRAPH.start();
    copy.restore(game.snapshot());
    if (!copy.path().equals(game.path()) || game.hint().isEmpty() != game.won()) {
      throw new AssertionError("the restored game is unsound: " + game.path());
    }
  }
}
