package dev.plover.samples.embedding;

import dev.plover.api.rooms.RoomGame;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.rooms.Rooms;

/** Generates forty rooms and follows the hints from the start to the end. */
public final class RoomsExample {
  private RoomsExample() {}

  public static void main(String[] args) {
    RoomGraph graph = Rooms.generator().rooms(40).minDistance(4).build().generate(42L);
    RoomGame game = graph.start();
    while (!game.won()) {
      System.out.println(game.room().name() + " leads to " + game.room().connections());
      game.move(game.hint().orElseThrow().name());
    }
    System.out.println("Reached " + game.room().name() + " in " + game.path().size() + " steps");
  }
}
