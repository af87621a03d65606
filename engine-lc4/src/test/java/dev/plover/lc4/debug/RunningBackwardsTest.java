package dev.plover.lc4.debug;

import static dev.plover.lc4.debug.Debugging.complete;
import static dev.plover.lc4.debug.Debugging.debug;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Snapshot;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Machine.Backend;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.machine.EagerJit;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RunningBackwardsTest {
  /** Echoes keys, and mixes them and the timer's ticks into R3, so that a wrong replay shows. */
  private static final String MIXER =
      """
      .OS
      .ADDR x8200
            CONST R0, #0
            HICONST R0, xFE
            CONST R1, #3
            STR R1, R0, #10
            CONST R4, #31
      LOOP  MUL R3, R3, R4
            LDR R1, R0, #8
            BRzp KEY
      TICK  ADD R3, R3, #1
      KEY   LDR R1, R0, #0
            BRzp IDLE
            LDR R1, R0, #2
      ECHO  STR R1, R0, #6
            ADD R3, R3, R1
      IDLE  ADD R5, R5, #1
            BRnzp LOOP
      """;

  private static final String COUNTER =
      """
            LEA R6, CELL
            STR R6, R6, #0
      FIRST NOP
      LOOP  ADD R1, R1, #1
            BRnp LOOP
            ADD R2, R2, #1
            BRnzp LOOP
      .DATA
      .ADDR x4000
      CELL  .FILL #0
      """;

  private final StringBuilder console = new StringBuilder();

  @ParameterizedTest
  @EnumSource(Backend.class)
  void revisitsEveryStateExactlyAndPrintsNothingTwice(Backend backend) {
    SplittableRandom random = new SplittableRandom(7);
    Lc4Debugger debugger = mixer(backend, random);
    Lc4Machine machine = debugger.machine();
    List<Long> counts = new ArrayList<>();
    List<Snapshot> states = new ArrayList<>();
    for (int i = 0; i < 24; i++) {
      advance(debugger, i == 19 ? Checkpoints.INTERVAL + 99 : 1 + random.nextInt(3_000));
      if (i % 5 == 2) {
        machine.setRegister(3, i);
        machine.type("typed");
      }
      counts.add(machine.instructions());
      states.add(machine.snapshot());
    }
    String printed = console.toString();
    assertThat(printed).contains("typed", "k");

    for (int move = 0; move < 10; move++) {
      int i = random.nextInt(counts.size());
      long distance = counts.get(i) - machine.instructions();
      if (distance < 0) {
        complete(debugger.back(-distance));
      } else {
        advance(debugger, distance);
      }
      assertThat(machine.snapshot()).as("state %d", i).isEqualTo(states.get(i));
    }
    assertThat(console).hasToString(printed);

    advance(debugger, counts.get(counts.size() - 1) - machine.instructions() + 50_000);
    assertThat(console.toString()).startsWith(printed).isNotEqualTo(printed);
  }

  @Test
  void runsBackToTheLastKeyAndTheLastTick() {
    Lc4Debugger debugger = mixer(Backend.JIT, new SplittableRandom(1));
    for (String place : List.of("ECHO", "TICK")) {
      debugger.addBreakpoint(place);
      complete(debugger.resume());
      Snapshot earlier = debugger.machine().snapshot();
      complete(debugger.resume());

      assertThat(complete(debugger.reverse()).reason()).isEqualTo(Reason.BREAKPOINT);
      assertThat(debugger.machine().snapshot()).isEqualTo(earlier);
      debugger.removeBreakpoint(place);
    }
  }

  @Test
  void aChangeInThePastStartsANewFuture() {
    Lc4Debugger debugger =
        debug(Lc4.machine().console(console::append), "CONST R0, #65\nOUT TRAP x01\nTRAP x25");
    complete(debugger.resume());
    debugger.addBreakpoint("OUT");
    complete(debugger.reverse());
    debugger.machine().setRegister(0, 'B');

    complete(debugger.resume());
    assertThat(console).hasToString("AB");
  }

  @Test
  void searchesALongRunASmallBudgetAtATime() {
    Lc4Debugger debugger = debug(COUNTER);
    advance(debugger, 300_000_000);
    Snapshot late = debugger.machine().snapshot();
    advance(debugger, 1_000);
    complete(debugger.back(1_000));
    assertThat(debugger.machine().snapshot()).isEqualTo(late);

    debugger.addBreakpoint("FIRST");
    Motion search = debugger.reverse();
    assertThat(search.run(1_000_000).reason()).isEqualTo(Reason.BUDGET_SPENT);
    assertThat(debugger.machine().snapshot()).isEqualTo(late);
    assertThat(complete(search).reason()).isEqualTo(Reason.BREAKPOINT);
    assertThat(debugger.machine().pc()).isEqualTo(debugger.evaluate("FIRST"));
  }

  @Test
  void forgetsTheOldestOfTooManyChanges() {
    Lc4Debugger debugger = debug(COUNTER);
    for (int i = 0; i < 200; i++) {
      debugger.machine().setRegister(5, i);
      advance(debugger, 10);
    }
    assertThat(complete(debugger.back(2_000)).reason()).isEqualTo(Reason.START_OF_RECORD);
    assertThat(debugger.machine().register(5)).isEqualTo(200 - 128);
  }

  @Test
  void forgetsTheOldestOfTooManyClockReadings() {
    AtomicLong clock = new AtomicLong();
    Lc4Debugger debugger = debug(Lc4.machine().clock(clock::incrementAndGet), MIXER);
    advance(debugger, 9_000_000);
    Snapshot end = debugger.machine().snapshot();

    assertThat(complete(debugger.back(9_000_000)).reason()).isEqualTo(Reason.START_OF_RECORD);
    long oldest = debugger.machine().instructions();
    assertThat(oldest).isBetween(1L, 8_900_000L);
    advance(debugger, 9_000_000 - oldest);
    assertThat(debugger.machine().snapshot()).isEqualTo(end);
  }

  @Test
  void aRunBehindTheDebuggersBackStartsANewRecord() {
    Lc4Debugger debugger = debug(COUNTER);
    advance(debugger, 100);
    debugger.machine().run(50);
    advance(debugger, 10);

    assertThat(complete(debugger.back(100)).reason()).isEqualTo(Reason.START_OF_RECORD);
    assertThat(debugger.machine().instructions()).isEqualTo(150);
  }

  /** Neither the keys nor the clock give the same answers twice. */
  private Lc4Debugger mixer(Backend backend, SplittableRandom random) {
    AtomicLong clock = new AtomicLong();
    return debug(
        EagerJit.machine()
            .backend(backend)
            .console(console::append)
            .keyboard(() -> random.nextInt(300) == 0 ? "k" + random.nextInt(10) : "")
            .clock(() -> clock.addAndGet(random.nextInt(100) == 0 ? 2 : 0)),
        MIXER);
  }

  private static void advance(Lc4Debugger debugger, long instructions) {
    Motion motion = debugger.resume();
    long left = instructions;
    while (left > 0) {
      left -= motion.run(left).instructions();
    }
  }
}
