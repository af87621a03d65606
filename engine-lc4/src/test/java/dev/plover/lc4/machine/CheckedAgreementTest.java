package dev.plover.lc4.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.machine.state.Cpu;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/**
 * Runs random machine code three ways. A checked run does what the interpreter does, and learns the
 * same when an observer makes it take one instruction at a time. For a longer run, set the system
 * property {@code plover.programs}.
 */
class CheckedAgreementTest {
  private static final int PROGRAMS = Integer.getInteger("plover.programs", 150);

  private final Set<Finding.Kind> found = EnumSet.noneOf(Finding.Kind.class);

  @Test
  void checksChangeNothingAndDoNotDependOnHowTheyRun() {
    for (long seed = 0; seed < PROGRAMS; seed++) {
      tryProgram(seed);
    }
    assertThat(found).contains(Finding.Kind.UNSET_VALUE, Finding.Kind.DIVISION_BY_ZERO);
  }

  private void tryProgram(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    RandomProgram program = new RandomProgram(random);
    Lc4Machine.Builder builder =
        Lc4.machine()
            .backend(Lc4Machine.Backend.INTERPRETER)
            .unsignedDivision(random.nextBoolean());
    Machine plain = (Machine) builder.build();
    Machine looped = (Machine) builder.check(true).build();
    Machine stepped = (Machine) builder.build();
    stepped.addObserver(step -> {});
    List<Machine> all = List.of(plain, looped, stepped);
    all.forEach(program::loadInto);
    Set<Finding.Kind> kinds = EnumSet.allOf(Finding.Kind.class);
    for (int round = 0; round < 8; round++) {
      int budget = random.nextInt(1_500);
      Stop stop = looped.run(budget);
      assertThat(stepped.run(budget)).as("seed %d", seed).isEqualTo(stop);
      Stop expected = plain.run(stop.finding().isPresent() ? stop.instructions() : budget);
      assertSameState(looped, plain, seed);
      if (stop.finding().isPresent()) {
        found.add(stop.finding().get().kind());
        kinds.remove(stop.finding().get().kind());
        looped.setChecks(kinds);
        stepped.setChecks(kinds);
      } else {
        assertThat(stop).as("seed %d", seed).isEqualTo(expected);
      }
      int address = program.anyAddress();
      int word = random.nextInt(1 << 16);
      switch (stop.fault().isPresent() ? 0 : random.nextInt(12)) {
        case 0 -> all.forEach(machine -> machine.setPc(address));
        case 1 -> all.forEach(machine -> machine.setPsr(word));
        case 2 -> all.forEach(machine -> machine.addBreakpoint(address));
        case 3 -> all.forEach(machine -> machine.setRegister(address % 8, word));
        case 4 -> all.forEach(machine -> machine.restore(machine.snapshot()));
        default -> all.forEach(machine -> machine.type("a"));
      }
    }
    assertThat(stepped.snapshot()).as("seed %d", seed).isEqualTo(looped.snapshot());
  }

  private static void assertSameState(Machine actual, Machine expected, long seed) {
    Cpu one = actual.checkpoint().cpu;
    Cpu other = expected.checkpoint().cpu;
    assertThat(registers(one)).as("seed %d", seed).isEqualTo(registers(other));
    assertThat(Arrays.mismatch(one.memory.user, other.memory.user))
        .as("seed %d", seed)
        .isNegative();
    assertThat(Arrays.mismatch(one.memory.system, other.memory.system))
        .as("seed %d", seed)
        .isNegative();
  }

  private static List<Object> registers(Cpu cpu) {
    List<Object> state = new ArrayList<>(List.of(cpu.pc, cpu.psr(), cpu.instructions()));
    for (int number = 0; number < 8; number++) {
      state.add(cpu.register(number));
    }
    return state;
  }
}
