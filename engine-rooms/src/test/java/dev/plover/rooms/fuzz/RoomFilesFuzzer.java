package dev.plover.rooms.fuzz;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.rooms.RoomGame;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.rooms.Fixtures;
import dev.plover.rooms.Rooms;
import java.util.List;

/** Takes its input as room files with '|' between them, and does all that can be done with them. */
public final class RoomFilesFuzzer {
  private RoomFilesFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    List<Source> files = Fixtures.files(Source.decode("input", data).text().split("\\|", -1));
    boolean conforms = Rooms.checker().rooms(3).links(1, 2).build().check("set", files).isEmpty();
    RoomGraph graph;
    try {
      graph = Rooms.read("set", files);
    } catch (InvalidInputException refused) {
      require(!conforms, "a conforming set was refused");
      return;
    }
    require(!conforms || graph.warnings().isEmpty(), "a conforming set has warnings");
    require(
        Fixtures.describe(Rooms.read("copy", graph.toFiles())).equals(Fixtures.describe(graph)),
        "writing and reading changed the graph");
    require(
        Rooms.read("copy", graph.toFiles()).startRoom().place().equals(graph.startRoom().place()),
        "writing and reading changed the places");
    graph.toSvg(graph.shortestRoute().orElse(List.of()));
    graph.toDot(List.of());
    if (graph.shortestRoute().isPresent()) {
      RoomGame game = graph.start();
      while (!game.won()) {
        require(game.move(game.hint().orElseThrow().name()), "a hint was not a move");
      }
      graph.start().restore(game.snapshot());
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
