package dev.plover.lc4.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Machine.Backend;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.machine.jit.JitPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A debugger whose machine has an observer sees every instruction, and is the oracle for those that
 * run under a probe. The property {@code plover.probedPrograms} sets the number of random programs.
 */
class ProbeAgreementTest {
  private static final int PROGRAMS = Integer.getInteger("plover.probedPrograms", 60);

  private static final String LONG_LINES =
      """
      #include <stdlib.h>
      int cells[300], total;
      int order(const void *a, const void *b) { return *(int *) a - *(int *) b; }
      int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
      int spin(int n) { int i, t = 0; for (i = 0; i < n; i++) t += i; return t; }
      int tree(int n) {
        int i, t = 1;
        for (i = 0; i < 7 && n > 0; i++) t += spin(300) + (i == 5 ? tree(n - 1) : 0);
        return t;
      }
      int main(void) {
        int i, (*pick)(int) = fib;
        for (;;) {
          for (i = 0; i < 300; i++) switch (i % 5) { case 0: case 1: cells[i] = i; break; case 2: cells[i]--; case 3: break; case 4: cells[i] = -i; }
          total += pick(13);
          for (i = 0; i < 9; i++) total += spin(400);
          qsort(cells, 40, 1, order);
          total += tree(3);
          for (i = 0; i < 200; i++) total += rand();
        }
      }
      """;

  private final List<Lc4Debugger> debuggers = new ArrayList<>();
  private int longMotions;

  @Test
  void agreesOnRandomPrograms() {
    for (int seed = 0; seed < PROGRAMS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      RandomProgram program = new RandomProgram(random);
      start(program::loadInto);
      for (int move = 0; move < 12; move++) {
        int address = random.nextBoolean() ? 0x6FF0 + random.nextInt(16) : random.nextInt(0x10000);
        boolean loadsToo = random.nextBoolean();
        String description = "seed " + seed + ", move " + move;
        switch (random.nextInt(8)) {
          case 0, 1 -> debuggers.forEach(each -> each.addWatchpoint(address, address, loadsToo));
          case 2 -> compare(description, random, Lc4Debugger::reverse);
          case 3 -> compare(description, random, ProbeAgreementTest::finishOrNext);
          case 4 -> compare(description, random, Lc4Debugger::next);
          default -> compare(description, random, Lc4Debugger::resume);
        }
      }
    }
    assertThat(longMotions).isGreaterThan(PROGRAMS / 2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void agreesOnLinesThatTakeLong(boolean optimize) {
    Program program =
        Lc4.linker()
            .compiler(Lc4.compiler().debug(true).optimize(optimize).build())
            .build()
            .link(Source.of("p.c", LONG_LINES));
    SplittableRandom random = new SplittableRandom(1);
    start(machine -> machine.load(program));
    for (int move = 0; move < 2 * PROGRAMS; move++) {
      String description = "move " + move;
      switch (random.nextInt(14)) {
        case 0, 1 -> compare(description, random, Lc4Debugger::stepLine);
        case 2 -> compare(description, random, ProbeAgreementTest::finishOrNext);
        case 3 -> compare(description, random, each -> each.back(3_000));
        case 4 -> debuggers.forEach(each -> each.watch(each.globals().get(1), false));
        case 5, 6 -> debuggers.forEach(each -> each.breakpoints().forEach(each::remove));
        default -> compare(description, random, Lc4Debugger::nextLine);
      }
    }
    assertThat(longMotions).isGreaterThan(10);
  }

  private static Motion finishOrNext(Lc4Debugger debugger) {
    return debugger.frames().size() > 2 ? debugger.finish() : debugger.next();
  }

  private void start(Consumer<Lc4Machine> load) {
    Lc4Machine observed = Lc4.machine().build();
    observed.addObserver(step -> {});
    Lc4Machine interpreted = Lc4.machine().backend(Backend.INTERPRETER).build();
    Lc4Machine translated =
        ((MachineBuilder) Lc4.machine()).jitPolicy(JitPolicy.eager(60, 60, 8)).build();
    debuggers.clear();
    for (Lc4Machine machine : List.of(observed, interpreted, translated)) {
      load.accept(machine);
      debuggers.add(Lc4.debugger(machine));
    }
  }

  private void compare(
      String description, SplittableRandom random, Function<Lc4Debugger, Motion> begin) {
    int slice = 1 + random.nextInt(30_000);
    List<List<Object>> outcomes = new ArrayList<>();
    for (Lc4Debugger debugger : debuggers) {
      Lc4Machine machine = debugger.machine();
      long start = machine.instructions();
      Motion motion = begin.apply(debugger);
      Pause pause = motion.run(slice);
      for (int more = 0; more < 3 && !pause.ended(); more++) {
        pause = motion.run(slice);
      }
      longMotions +=
          debugger.equals(debuggers.get(0)) && machine.instructions() > start + 2_500 ? 1 : 0;
      outcomes.add(
          List.of(pause.reason(), pause.access(), machine.instructions(), machine.snapshot()));
    }
    assertThat(outcomes).as(description).containsOnly(outcomes.get(0));
  }
}
