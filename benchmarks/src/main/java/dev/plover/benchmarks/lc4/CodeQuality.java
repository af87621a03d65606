package dev.plover.benchmarks.lc4;

import dev.plover.api.lc4.CompiledC;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Prints the instructions executed and the words of code for each C workload, beside lcc's. */
public final class CodeQuality {
  /** Our figures for one workload. They are counts, so they are the same on every computer. */
  record Score(Workload workload, long instructions, int words) {
    double speedUp() {
      return (double) workload.instructions() / instructions;
    }

    double size() {
      return (double) words / workload.lccWords().orElseThrow();
    }
  }

  private CodeQuality() {}

  public static void main(String[] args) {
    List<Score> scores = scores();
    System.out.println(
        "| Program | lcc's instructions | Plover's | Times fewer | lcc's words | Plover's | Share |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|");
    for (Score score : scores) {
      Workload lcc = score.workload();
      System.out.printf(
          Locale.ROOT,
          "| %s | %,d | %,d | %.2f | %,d | %,d | %.0f%% |%n",
          lcc.name(),
          lcc.instructions(),
          score.instructions(),
          score.speedUp(),
          lcc.lccWords().orElseThrow(),
          score.words(),
          100 * score.size());
    }
    System.out.printf(
        Locale.ROOT,
        "| Geometric mean | | | %.2f | | | %.0f%% |%n",
        mean(scores, Score::speedUp),
        100 * mean(scores, Score::size));
  }

  static List<Score> scores() {
    return Workload.all().stream().filter(Workload::isC).map(CodeQuality::score).toList();
  }

  static double mean(List<Score> scores, ToDoubleFunction<Score> ratio) {
    return Math.exp(scores.stream().mapToDouble(ratio).map(Math::log).average().orElseThrow());
  }

  private static Score score(Workload workload) {
    CompiledC compiled = Lc4.compiler().build().compile(Workload.source(workload.name() + ".c"));
    Lc4Machine machine = Lc4.machine().build();
    machine.load(Lc4.read(Workload.BOOT, Workload.resource(Workload.BOOT)));
    machine.load(Lc4.assemble(Workload.source("start.asm"), compiled.assembly()));
    Stop stop = machine.run(workload.instructions());
    workload.checkResult(machine, stop);
    return new Score(workload, stop.instructions(), compiled.codeWords());
  }
}
