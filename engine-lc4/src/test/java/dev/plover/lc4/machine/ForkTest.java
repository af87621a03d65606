package dev.plover.lc4.machine;

import static dev.plover.lc4.machine.Machines.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Snapshot;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.Lc4;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ForkTest {
  private static final String SUM_INTO_MEMORY =
      point("R1", 0x4000)
          + "LOOP JSR ADD_ONCE | JMP LOOP | .FALIGN | ADD_ONCE LDR R2, R1, #0 | ADD R2, R2, R0 |"
          + "STR R2, R1, #0 | RET";

  @Test
  void forksOnOtherThreadsEndAsLoneInterpretersDo() {
    Machine original = Machines.system(EagerJit.machine(), SUM_INTO_MEMORY);
    Snapshot untouched = original.snapshot();
    Machine interpreted =
        Machines.system(Lc4.machine().backend(Lc4Machine.Backend.INTERPRETER), SUM_INTO_MEMORY);
    List<Machine> forks = IntStream.range(0, 16).mapToObj(unused -> original.fork()).toList();

    List<Snapshot> results =
        IntStream.range(0, 16).parallel().mapToObj(i -> sum(forks.get(i), i)).toList();

    assertThat(results)
        .isEqualTo(IntStream.range(0, 16).mapToObj(i -> sum(interpreted.fork(), i)).toList());
    assertThat(original.snapshot()).isEqualTo(untouched);
  }

  @Test
  void threadsMayForkAFreshlyLoadedMachineAtOnce() throws Exception {
    int threads = 4;
    CyclicBarrier start = new CyclicBarrier(threads);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      for (int round = 1; round <= 300; round++) {
        Lc4Machine original = Lc4.machine().build();
        original.setMemory(0, round);
        Callable<Integer> wordOfAFork =
            () -> {
              start.await();
              return original.fork().memory(0);
            };

        for (Future<Integer> word : pool.invokeAll(Collections.nCopies(threads, wordOfAFork))) {
          assertThat(word.get()).isEqualTo(round);
        }
      }
    } finally {
      pool.shutdownNow();
    }
  }

  @Test
  void shortRunsOfManyForksShareOneTranslation() {
    Machine original = Machines.system(Lc4.machine(), SUM_INTO_MEMORY);

    for (int i = 0; i < 3_000; i++) {
      original.fork().run(20_000);
    }

    assertThat(Machines.unitCount(original)).isBetween(1, 5);
  }

  @Test
  void translatedClassesGoWithTheirMachines() {
    ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
    System.gc();
    long unloadedBefore = classes.getUnloadedClassCount();
    int translated = 0;
    for (int i = 0; i < 50; i++) {
      translated += unitsAfterARun();
    }

    // The JVM's compiler holds on to a class while it works on it.
    for (int i = 0; i < 20 && classes.getUnloadedClassCount() - unloadedBefore < translated; i++) {
      System.gc();
    }

    assertThat(translated).isGreaterThanOrEqualTo(50);
    assertThat(classes.getUnloadedClassCount() - unloadedBefore).isGreaterThan(translated / 2);
  }

  private static int unitsAfterARun() {
    Machine machine = Machines.system(EagerJit.machine(), SUM_INTO_MEMORY);
    sum(machine, 1);
    return Machines.unitCount(machine);
  }

  private static Snapshot sum(Machine machine, int addend) {
    machine.setRegister(0, addend);
    machine.run(400_000);
    return machine.snapshot();
  }
}
