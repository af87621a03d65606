package dev.plover.benchmarks.rooms;

import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomGraphGenerator;
import dev.plover.rooms.Rooms;
import java.util.Random;
import org.jgrapht.Graph;
import org.jgrapht.generate.GnmRandomGraphGenerator;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.util.SupplierUtil;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Plover's generator of connected graphs with 3 to 6 links a room, and JGraphT's of any simple
 * graph with as many vertices and edges. Plover works out a room's name when asked for it, and
 * JGraphT's vertices have none, so no figure includes names.
 */
@State(Scope.Thread)
public class Contestants {
  private static final int SAMPLED_ROOMS = 100_000;

  @Param({"7", "10000", "1000000"})
  public int rooms;

  private final Random random = new Random(1);
  private RoomGraphGenerator generator = Rooms.generator().build();
  private int edges;
  private long seed;

  /** The number of links varies with the seed, so JGraphT is asked for the mean, rounded down. */
  @Setup
  public void countEdges() {
    generator = Rooms.generator().rooms(rooms).build();
    int graphs = Math.max(1, SAMPLED_ROOMS / rooms);
    long connections = 0;
    for (int i = 0; i < graphs; i++) {
      connections += plover().rooms().stream().mapToLong(room -> room.connections().size()).sum();
    }
    edges = (int) (connections / 2 / graphs);
  }

  RoomGraph plover() {
    return generator.generate(seed++);
  }

  Graph<Integer, DefaultEdge> jgrapht() {
    Graph<Integer, DefaultEdge> graph =
        new SimpleGraph<>(
            SupplierUtil.createIntegerSupplier(),
            SupplierUtil.DEFAULT_EDGE_SUPPLIER,
            /* weighted= */ false);
    new GnmRandomGraphGenerator<Integer, DefaultEdge>(
            rooms, edges, random, /* loops= */ false, /* multipleEdges= */ false)
        .generateGraph(graph);
    return graph;
  }
}
