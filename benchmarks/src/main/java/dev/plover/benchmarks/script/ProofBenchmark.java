package dev.plover.benchmarks.script;

import dev.plover.api.Source;
import dev.plover.api.script.CheckReport;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Status;
import dev.plover.script.Scripts;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
 * Proving that a game of 1,000 rooms, 20 keys and 200 droppable trinkets can be won. A check
 * includes the warnings and the search for dead ends.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx512m")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class ProofBenchmark {
  /** Where the locks are. */
  public enum Locks {
    /** As generated: each key lies behind the door before, so a shortest way is found. */
    IN_SEQUENCE,
    /** All on the prize: the keys can be taken in any order, too many to find the shortest. */
    ON_THE_PRIZE
  }

  private static final Pattern LOCK = Pattern.compile("\\((\\w+)\\)");

  @Param public Locks locks;

  private Source source;
  private GameScript script;

  @Setup
  public void writeGame() {
    source = Scripts.generator().rooms(1000).locks(20).trinkets(200).build().generate(1);
    if (locks == Locks.ON_THE_PRIZE) {
      source = Source.of(source.name(), moveLocksToThePrize(source.text()));
    }
    script = Scripts.compile(source);
    ScriptWorld world = script.start();
    check().solution().steps().forEach(world::choose);
    if (world.status() != Status.WON || world.inventory().size() != 21) {
      throw new IllegalStateException("the walkthrough does not win with all 20 keys");
    }
  }

  @Benchmark
  public GameScript compile() {
    return Scripts.compile(source);
  }

  @Benchmark
  public CheckReport check() {
    return script.check();
  }

  private static String moveLocksToThePrize(String text) {
    String keys =
        LOCK.matcher(text).results().map(lock -> lock.group(1)).collect(Collectors.joining(", "));
    return LOCK.matcher(text)
        .replaceAll("")
        .replaceFirst("(?s)item final_prize .*?pickup", "$0(" + keys + ")");
  }
}
