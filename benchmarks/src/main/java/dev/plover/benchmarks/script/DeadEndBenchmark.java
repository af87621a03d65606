package dev.plover.benchmarks.script;

import dev.plover.api.Source;
import dev.plover.api.script.CheckReport;
import dev.plover.api.script.GameScript;
import dev.plover.script.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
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

/** A complete check, dead ends included, of games with far too many states to visit. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx512m")
@Warmup(iterations = 1)
@Measurement(iterations = 3)
public class DeadEndBenchmark {
  private static final int BOXES = 2000;

  /** What is checked. */
  public enum Game {
    CLOAK,
    CAVE,
    /** A generated game of 100 rooms, whose 20 keys can be dropped and so be locked away. */
    DROPPABLE_KEYS,
    /** A chain of boxes, each opened by the key in the last. */
    BOXES
  }

  @Param public Game game;

  private GameScript script;

  @Setup
  public void compile() throws IOException {
    String text =
        switch (game) {
          case CLOAK -> Files.readString(Path.of("samples/games/cloak.txt"));
          case CAVE -> Files.readString(Path.of("samples/games/cave.txt"));
          case DROPPABLE_KEYS ->
              Scripts.generator()
                  .rooms(100)
                  .locks(20)
                  .build()
                  .generate(1)
                  .text()
                  .replace("actions: pickup;", "actions: pickup, drop;");
          case BOXES -> boxes();
        };
    script = Scripts.compile(Source.of(game.name(), text));
  }

  @Benchmark
  public CheckReport check() {
    CheckReport report = script.check();
    if (!report.isComplete()) {
      throw new IllegalStateException("the check of " + game + " is not complete");
    }
    return report;
  }

  private static String boxes() {
    StringBuilder text = new StringBuilder("level boxes { action open {} inventory: [k0];");
    StringJoiner boxes = new StringJoiner(", ");
    for (int i = 0; i < BOXES; i++) {
      text.append(
          "item k%d { description: \"\"; } item b%<d { description: \"\"; actions: open(k%<d); secret_items: %s; }"
              .formatted(i, i == BOXES - 1 ? "final_prize" : "k" + (i + 1)));
      boxes.add("b" + i);
    }
    return text
        + "item final_prize { description: \"\"; } room start_room { description: \"\"; items: ["
        + boxes
        + "] } }";
  }
}
