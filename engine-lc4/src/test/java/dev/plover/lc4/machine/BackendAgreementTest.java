package dev.plover.lc4.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Lc4Machine.Backend;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.machine.jit.JitPolicy;
import dev.plover.lc4.machine.state.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Runs random programs on both back ends while a random host interferes. */
class BackendAgreementTest {
  private static final int PROGRAMS = Integer.getInteger("plover.programs", 1_000);
  private static final long FIRST_SEED = Long.getLong("plover.firstSeed", 0);

  private static final int[] EDGES_OF_DATA = {0x1FFE, 0x7FFA};

  private final Set<Stop.Reason> reasons = EnumSet.noneOf(Stop.Reason.class);
  private final Set<Fault.Kind> faults = EnumSet.noneOf(Fault.Kind.class);
  private int translatedPrograms;

  @Test
  void jitAgreesWithInterpreter() {
    for (long seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
      new Trial(seed).run();
    }
    // Agreement means little unless the programs got as far as every way of stopping.
    assertThat(reasons)
        .isEqualTo(EnumSet.complementOf(EnumSet.of(Stop.Reason.REQUESTED, Stop.Reason.FINDING)));
    assertThat(faults).containsExactlyInAnyOrder(Fault.Kind.values());
    assertThat(translatedPrograms).isGreaterThan(PROGRAMS * 8 / 10);
  }

  private final class Trial {
    private final long seed;
    private final SplittableRandom random;
    private final RandomProgram program;
    private final StringBuilder expectedText = new StringBuilder();
    private final StringBuilder actualText = new StringBuilder();
    private final Machine expected;
    private final Machine actual;

    Trial(long seed) {
      this.seed = seed;
      random = new SplittableRandom(seed);
      program = new RandomProgram(random);
      int unitSize = random.nextInt(4) == 0 ? random.nextInt(1, 30) : random.nextInt(30, 200);
      MachineBuilder builder =
          ((MachineBuilder) Lc4.machine())
              .bundledOs(false)
              .jitPolicy(JitPolicy.eager(random.nextInt(10, 150), unitSize, random.nextInt(1, 12)))
              .unsignedDivision(random.nextBoolean())
              .doubleBuffered(random.nextBoolean())
              .haltAtFfee(random.nextBoolean());
      expected = builder.backend(Backend.INTERPRETER).console(expectedText::append).build();
      actual = builder.backend(Backend.JIT).console(actualText::append).build();
      if (random.nextInt(4) == 0) {
        both(machine -> machine.setClock(instructions -> instructions / 700));
      }
      both(program::loadInto);
    }

    void run() {
      boolean translated = false;
      for (int round = 0; round < 8; round++) {
        int budget = random.nextInt(random.nextInt(4) == 0 ? 500 : 3_000);
        Stop stop = expected.run(budget);
        compare(describe(actual, actual.run(budget)), describe(expected, stop));
        reasons.add(stop.reason());
        stop.fault().ifPresent(fault -> faults.add(fault.kind()));
        translated |= Machines.unitCount(actual) > 0;
        if (stop.reason() == Stop.Reason.FAULT) {
          recover(stop.fault().orElseThrow());
        }
        interfere();
      }
      translatedPrograms += translated ? 1 : 0;
    }

    private void compare(List<Object> actualState, List<Object> expectedState) {
      assertThat(actualState).as("seed %d", seed).isEqualTo(expectedState);
      assertThat(actualText.toString()).as("seed %d", seed).isEqualTo(expectedText.toString());
      Memory one = actual.checkpoint().cpu.memory;
      Memory other = expected.checkpoint().cpu.memory;
      assertThat(Arrays.mismatch(one.user, other.user)).as("seed %d", seed).isNegative();
      assertThat(Arrays.mismatch(one.system, other.system)).as("seed %d", seed).isNegative();
    }

    private void recover(Fault fault) {
      boolean skippable = fault.address() != fault.pc() && random.nextInt(4) > 0;
      int pc = skippable ? fault.pc() + 1 : 0;
      both(machine -> machine.setPc(pc));
    }

    private void interfere() {
      int address = program.anyAddress();
      int value = random.nextInt(1 << 16);
      int computation = program.anyComputation();
      switch (random.nextInt(32)) {
        case 12 -> both(machine -> machine.setRegister(5, EDGES_OF_DATA[value % 2] + value % 9));
        case 0 -> both(machine -> machine.addBreakpoint(address));
        case 1 -> both(machine -> machine.setMemory(address, computation));
        case 2 -> both(machine -> machine.setPsr(value));
        case 3 -> both(machine -> machine.setPsr((machine.psr() & ~7) | (value & 7)));
        case 4 -> both(machine -> machine.setPc(address));
        case 5 -> both(machine -> machine.restore(machine.checkpoint()));
        case 6, 7, 8 -> both(machine -> machine.type("a.b"));
        case 9, 10, 11 -> both(machine -> machine.setRegister(address % 6, value));
        default -> {}
      }
    }

    private void both(Consumer<Machine> action) {
      action.accept(expected);
      action.accept(actual);
    }
  }

  private static List<Object> describe(Machine machine, Stop stop) {
    List<Object> state = new ArrayList<>(List.of(stop, machine.psr(), machine.instructions()));
    for (int register = 0; register < 8; register++) {
      state.add(machine.register(register));
    }
    state.add(machine.pendingKeys());
    state.add(machine.frame());
    return state;
  }
}
