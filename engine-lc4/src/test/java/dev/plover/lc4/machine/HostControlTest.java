package dev.plover.lc4.machine;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Step;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class HostControlTest {
  private final Lc4Machine machine =
      Machines.system(Lc4.machine(), "LOOP ADD R0, R0, #1 | BRnp LOOP | WRAPPED JMP LOOP");

  @Test
  void stopsAtABreakpointEachTimeRound() {
    int wrapped = machine.addressOf("wrapped").orElseThrow();
    machine.addBreakpoint(wrapped);

    for (int round = 1; round <= 5; round++) {
      assertThat(machine.run(Long.MAX_VALUE).reason()).isEqualTo(Stop.Reason.BREAKPOINT);
      assertThat(machine.instructions()).isEqualTo(round * (2 * 65_536L + 1) - 1);
    }
    machine.removeBreakpoint(wrapped);
    assertThat(machine.run(500_000).reason()).isEqualTo(Stop.Reason.BUDGET_SPENT);
  }

  @Test
  void hostWriteToHotCodeTakesEffect() {
    machine.run(1_000_000);

    machine.setMemory(0x8200, 0x9007);
    machine.run(1_000_000);

    assertThat(machine.register(0)).isEqualTo(7);
  }

  @Test
  void tracesInPennSimsTenFields() {
    ByteArrayOutputStream trace = new ByteArrayOutputStream();
    machine.addObserver(Lc4.tracer(trace));

    machine.run(2);

    assertThat(trace.toString(US_ASCII))
        .isEqualTo(
            """
            8200 0001000000100001 1 0 0001 1 1 0 0000 0000
            8201 0000101111111110 0 0 0000 0 0 0 0000 0000
            """);
  }

  @Test
  void observerCanStopTheRun() {
    machine.addObserver(Step::requestStop);

    Stop stop = machine.run(100);

    assertThat(stop.reason()).isEqualTo(Stop.Reason.REQUESTED);
    assertThat(stop.instructions()).isOne();
  }

  @Test
  void observerCannotChangeTheMachine() {
    machine.addObserver(step -> machine.setPc(0));

    assertThatIllegalStateException().isThrownBy(() -> machine.run(1));
  }

  @Test
  void misuseNamesTheValue() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> machine.run(-5))
        .withMessageEndingWith("-5");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> machine.memory(70_000))
        .withMessageEndingWith("70000");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> machine.register(8))
        .withMessageContaining("register 8");
  }

  @Test
  void programsOwnOsReplacesTheBundledOne() {
    Lc4Machine withBundledOs = Machines.user(Lc4.machine(), "MAIN TRAP x25");
    assertThat(withBundledOs.fork().run(1_000).reason()).isEqualTo(Stop.Reason.HALTED);

    withBundledOs.load(Machines.assemble(".OS | .CODE | .ADDR x8200 | BOOT RTI"));

    assertThat(withBundledOs.memory(0x8025)).isZero();
    assertThat(withBundledOs.symbols()).containsOnlyKeys("MAIN", "BOOT");
  }
}
