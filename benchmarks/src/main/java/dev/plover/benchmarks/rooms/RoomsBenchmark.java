package dev.plover.benchmarks.rooms;

import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomGraphGenerator;
import dev.plover.rooms.Rooms;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.jgrapht.Graph;
import org.jgrapht.generate.GnmRandomGraphGenerator;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.util.SupplierUtil;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Generating a connected room graph with 3 to 6 links a room, beside JGraphT generating any simple
 * graph with as many vertices and edges. Plover works out a room's name when asked for it, and
 * JGraphT's vertices have none, so neither figure includes names.
 *
 * <p>With {@code -prof gc}, {@code gc.alloc.rate.norm} divided by the rooms is the bytes a room:
 * all that is allocated, and so an upper bound on what the graph keeps.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx2g")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class RoomsBenchmark {
  private static final int SAMPLED_ROOMS = 100_000;

  @Param({"7", "10000", "1000000"})
  public int rooms;

  private final Random random = new Random(1);
  private RoomGraphGenerator generator;
  private int edges;
  private long seed;

  /** The number of links varies with the seed, so JGraphT is asked for the mean, rounded down. */
  @Setup
  public void countEdges() {
    generator = Rooms.generator().rooms(rooms).build();
    int graphs = Math.max(1, SAMPLED_ROOMS / rooms);
    long connections = 0;
    for (int i = 0; i < graphs; i++) {
      connections +=
          generator.generate(i).rooms().stream().mapToLong(room -> room.connections().size()).sum();
    }
    edges = (int) (connections / 2 / graphs);
  }

  @Benchmark
  public RoomGraph plover() {
    return generator.generate(seed++);
  }

  @Benchmark
  public Graph<Integer, DefaultEdge> jgrapht() {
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
