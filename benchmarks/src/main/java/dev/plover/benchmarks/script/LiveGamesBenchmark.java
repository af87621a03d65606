package dev.plover.benchmarks.script;

import dev.plover.api.script.Choice;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Status;
import dev.plover.benchmarks.LiveHeap;
import dev.plover.script.Scripts;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The heap that each of 100,000 live games keeps, undo history included, when all share one script
 * of eight rooms and seven items. The figure is {@code bytesPerGame}.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xmx512m", "-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB"})
@Warmup(iterations = 0)
@Measurement(iterations = 1) // JMH adds up a counter over the iterations.
public class LiveGamesBenchmark {
  private static final int GAMES = 100_000;

  /** The result, which JMH prints beside the time. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Heap {
    public long bytesPerGame;
  }

  /** The random steps taken in each game. */
  @Param({"0", "100"})
  public int steps;

  private final GameScript script =
      Scripts.compile(Scripts.generator().rooms(8).locks(2).trinkets(4).build().generate(1));

  @Benchmark
  public void keep(Heap heap) {
    Random random = new Random(1);
    long before = LiveHeap.bytes();
    List<ScriptWorld> games = new ArrayList<>(GAMES);
    for (int i = 0; i < GAMES; i++) {
      games.add(play(random));
    }
    try {
      heap.bytesPerGame = (LiveHeap.bytes() - before) / GAMES;
    } finally {
      Reference.reachabilityFence(games);
    }
  }

  private ScriptWorld play(Random random) {
    ScriptWorld world = script.start();
    for (int i = 0; i < steps; i++) {
      List<Choice> choices = world.choices();
      world.choose(choices.get(random.nextInt(choices.size())));
      if (world.status() != Status.PLAYING) {
        world.undo();
      }
    }
    return world;
  }
}
