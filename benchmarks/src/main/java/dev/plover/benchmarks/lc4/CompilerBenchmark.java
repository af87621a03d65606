package dev.plover.benchmarks.lc4;

import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.CompiledC;
import dev.plover.api.lc4.Linker;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Compiling the Wordle game, alone and to a program with its library; and the widest workload. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 5, time = 1)
public class CompilerBenchmark {
  private final Source wordle = game("Wordle.c");
  private final Map<String, Source> headers =
      Map.of("dict.h", game("dict.h"), "alpha_sprites.h", game("alpha_sprites.h"));
  private final Source interp = Workload.source("interp.c");
  private final CCompiler compiler =
      Lc4.compiler()
          .includes((name, angled, includer) -> Optional.ofNullable(headers.get(name)))
          .build();
  private final Linker linker = Lc4.linker().compiler(compiler).build();

  private static Source game(String file) {
    return Workload.source("game/" + file);
  }

  @Benchmark
  public CompiledC compileWordle() {
    return compiler.compile(wordle);
  }

  @Benchmark
  public Program linkWordle() {
    return linker.link(wordle);
  }

  @Benchmark
  public CompiledC compileInterp() {
    return compiler.compile(interp);
  }
}
