package dev.plover.lc4.machine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.plover.api.Snapshot;
import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Machine.Backend;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the JIT translates and where, under the policies that hosts get. */
class JitTest {
  private static final int BUDGET = 17_000_000;
  private static final Program COUNTER = Machines.assemble("TOP ADD R0, R0, #3 | JMP TOP");
  private static final Program ENTRIES =
      Machines.assemble(
          "TOP LEA R1, FIRST | CONST R2, x58 | HICONST R2, x1B | NEXT JSRR R1 | ADD R1, R1, #1 |"
              + "ADD R2, R2, #-1 | BRp NEXT | JMP TOP | FIRST"
              + " RET |".repeat(7_000));

  static Stream<Named<Program>> unusualControlFlow() {
    return Stream.of(
        named("no return", Machines.assemble(".FALIGN | F ADD R0, R0, #1 | JSR F")),
        named(
            "a return past the call",
            Machines.assemble("TOP JSR F | NOP | JMP TOP | .FALIGN | F ADD R7, R7, #1 | RET")),
        named(
            "coroutines",
            Machines.assemble(
                "LEA R7, B | A ADD R0, R0, #3 | JSRR R7 | JMP A | B ADD R1, R1, R0 | JSRR R7 |"
                    + "JMP B")),
        named("7,000 entries", ENTRIES),
        named(
            "deep recursion",
            c(
                "int g(int n) { return n ? g(n - 1) * 3 + 1 : 0; }"
                    + "int main(void) { for (int s = 0; ; ) s += g(3000 + (s & 1)); }")),
        named(
            "variables changed through pointers",
            c(
                "int main(void) { int a = 0, b = 1, *p = &a;"
                    + "for (;;) { a++; *p += b; b ^= a; p = a & 4 ? &a : &b; } }")));
  }

  @ParameterizedTest
  @MethodSource("unusualControlFlow")
  void agreesWithFewClassesOnASmallStack(Program program) throws Exception {
    Machine machine = loaded(Lc4.machine().translateOn(Runnable::run), program);
    FutureTask<Snapshot> run = new FutureTask<>(() -> after(BUDGET, machine));

    new Thread(null, run, "small stack", 256 << 10).start();

    assertThat(run.get()).isEqualTo(interpreted(program, BUDGET));
    assertThat(Machines.unitCount(machine)).isBetween(1, 10);
  }

  @Test
  void definesABoundedNumberOfClasses() {
    String loop = "HICONST R1, x28 | L%1$d ADD R1, R1, #-1 | BRp L%1$d |";
    Program loops =
        Machines.assemble(IntStream.range(0, 600).mapToObj(loop::formatted).collect(joining()));
    Machine machine = loaded(EagerJit.machine(), loops);

    assertThat(after(12_000_000, machine)).isEqualTo(interpreted(loops, 12_000_000));
    assertThat(Machines.unitCount(machine)).isEqualTo(512);
  }

  @Test
  void translatesOnlyOnceARunIsLongEnoughToPayForIt() {
    Machine machine = loaded(Lc4.machine(), COUNTER);

    machine.run(2_000_000);
    assertThat(Machines.unitCount(machine)).isZero();
    machine.run(50_000_000);
    assertThat(Machines.unitCount(machine)).isEqualTo(1);
  }

  /** Profiling such a program costs enough for the JIT to pause before anything in it is hot. */
  @Test
  void translatesAProgramThatPrintsFromManySmallFunctions() {
    Program printing =
        Lc4.linker()
            .build()
            .link(
                Source.of(
                    "print.c",
                    "#include <stdio.h>\n"
                        + "int main(void) { for (unsigned i = 0; ; i++) printf(\"%u is next\", i); }"));
    Machine machine = loaded(Lc4.machine().translateOn(Runnable::run), printing);

    machine.run(2 * BUDGET);

    assertThat(Machines.unitCount(machine)).isGreaterThanOrEqualTo(6);
  }

  @Test
  void neverWaitsForTheExecutor() {
    List<Runnable> tasks = new ArrayList<>();
    Machine machine = loaded(Lc4.machine().translateOn(tasks::add), COUNTER);

    assertThat(after(BUDGET, machine)).isEqualTo(interpreted(COUNTER, BUDGET));
    assertThat(tasks).hasSize(1);
    tasks.get(0).run();
    assertThat(after(BUDGET, machine)).isEqualTo(interpreted(COUNTER, 2 * BUDGET));
    assertThat(tasks).hasSize(1);
  }

  @Test
  void runsOnIfTheExecutorRejectsATask() {
    List<Runnable> rejected = new ArrayList<>();
    Lc4Machine.Builder builder =
        Lc4.machine()
            .translateOn(
                task -> {
                  rejected.add(task);
                  throw new RejectedExecutionException();
                });

    assertThat(after(BUDGET, loaded(builder, COUNTER))).isEqualTo(interpreted(COUNTER, BUDGET));
    assertThat(rejected).hasSize(1);
  }

  @ParameterizedTest
  @MethodSource("unusualControlFlow")
  void forksAgreeWhileOtherThreadsTranslate(Program program) {
    ExecutorService pool = Executors.newFixedThreadPool(2);
    try {
      Machine original = loaded(Lc4.machine().translateOn(pool), program);
      List<Machine> forks = Stream.generate(original::fork).limit(3).toList();

      assertThat(forks.parallelStream().map(fork -> after(BUDGET, fork)).toList())
          .containsOnly(interpreted(program, BUDGET));
    } finally {
      pool.shutdownNow();
    }
  }

  private static Program c(String text) {
    return Lc4.linker()
        .compiler(Lc4.compiler().optimize(false).build())
        .build()
        .link(Source.of("a.c", text));
  }

  private static Machine loaded(Lc4Machine.Builder builder, Program program) {
    Machine machine = (Machine) builder.build();
    machine.load(program);
    return machine;
  }

  private static Snapshot interpreted(Program program, int budget) {
    return after(budget, loaded(Lc4.machine().backend(Backend.INTERPRETER), program));
  }

  private static Snapshot after(int budget, Machine machine) {
    assertThat(machine.run(budget).instructions()).isEqualTo(budget);
    return machine.snapshot();
  }
}
