package dev.plover.rooms;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.rooms.RoomChecker;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomGraphGenerator;
import dev.plover.rooms.generate.GeneratorBuilder;
import dev.plover.rooms.graph.GraphBuilder;
import dev.plover.rooms.read.CheckerBuilder;
import dev.plover.rooms.read.TolerantReader;
import java.util.List;

/**
 * The way into the Rooms engine.
 *
 * <pre>{@code
 * RoomGraph graph = Rooms.generator().rooms(40).minDistance(4).build().generate(42L);
 * RoomGame game = graph.start();
 * }</pre>
 */
public final class Rooms {
  private Rooms() {}

  /** Returns a builder of generators, set for 7 rooms with 3 to 6 links each. */
  public static RoomGraphGenerator.Builder generator() {
    return new GeneratorBuilder();
  }

  /**
   * Starts a graph of your own rooms and links.
   *
   * @since 0.2.0
   */
  public static RoomGraph.Builder builder() {
    return new GraphBuilder();
  }

  /** Returns a builder of strict checkers, set for 7 rooms with 3 to 6 links each. */
  public static RoomChecker.Builder checker() {
    return new CheckerBuilder();
  }

  /**
   * Reads the files of a room directory, tolerating all that leaves the meaning clear. Stray files,
   * links to missing rooms and the lack of a way to win become {@link RoomGraph#warnings()}.
   *
   * <p>No file is kept, so a large set can be a list that loads each element when asked for it.
   *
   * @param name what to call the set as a whole in diagnostics, usually its directory
   * @throws InvalidInputException if there is not exactly one start room, two rooms share a name, a
   *     room has two types, there are over 10,000,000 rooms, or a file is over 16 MiB
   */
  public static RoomGraph read(String name, List<Source> files) {
    return TolerantReader.read(name, files);
  }
}
