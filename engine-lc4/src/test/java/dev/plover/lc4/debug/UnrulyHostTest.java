package dev.plover.lc4.debug;

import static dev.plover.lc4.debug.Debugging.complete;
import static dev.plover.lc4.debug.Debugging.debug;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.Snapshot;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Machine.Backend;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.lc4.machine.EagerJit;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A host whose devices throw, or which interrupts the debugger's thread. */
class UnrulyHostTest {
  private static final int CHARACTERS = 20_000;

  /** Prints, and mixes a key and the timer into R3, over and over in one call. */
  private static final String PROGRAM =
      """
      .OS
      .ADDR x8200
      COUNT .UCONST #20000
            CONST R0, #0
            HICONST R0, xFE
            LC R2, COUNT
            JSR WORK
      BACK  NOP
      .FALIGN
      WORK  STR R2, R0, #6
            LDR R1, R0, #2
            ADD R3, R3, R1
            LDR R1, R0, #8
            ADD R3, R3, R1
            ADD R2, R2, #-1
            BRp WORK
            RET
      """;

  private int hostCalls;

  @ParameterizedTest
  @EnumSource(Backend.class)
  void keepsItsRecordAndItsGoalWhateverADeviceThrows(Backend backend) {
    StringBuilder console = new StringBuilder();
    Lc4Machine.Builder builder =
        EagerJit.machine()
            .backend(backend)
            .console(c -> console.append((char) failNowAndThen(c)))
            .keyboard(() -> "" + (char) ('a' + failNowAndThen(hostCalls % 26)))
            .clock(() -> failNowAndThen(hostCalls));
    Lc4Debugger debugger = debug(builder, PROGRAM);
    Lc4Machine machine = debugger.machine();
    debugger.resume().run(4);

    Motion over = debugger.next();
    int thrown = 0;
    Pause pause = null;
    while (pause == null || !pause.ended()) {
      try {
        pause = over.run(1_000_000);
      } catch (Throwable e) {
        assertThat(e).hasMessage("host");
        thrown++;
      }
    }
    assertThat(thrown).isGreaterThan(10);
    assertThat(machine.pc()).isEqualTo(debugger.evaluate("BACK"));
    assertThat(console).hasSize(CHARACTERS);

    Snapshot end = machine.snapshot();
    long count = machine.instructions();
    assertThat(complete(debugger.back(count)).reason()).isEqualTo(Reason.ARRIVED);
    debugger.resume().run(count);
    assertThat(machine.snapshot()).isEqualTo(end);
    assertThat(console).hasSize(CHARACTERS);
  }

  @Test
  void endsEverySearchOfTheRecordOnAnInterruptAndCanGoOn() {
    Lc4Debugger debugger = debug("LOOP ADD R1, R1, #1\nBRnzp LOOP");
    debugger.resume().run(100_000);
    List<Function<Lc4Debugger, ?>> searches =
        List.of(
            each -> each.reverse().run(Long.MAX_VALUE),
            each -> each.backLine().run(Long.MAX_VALUE),
            each -> each.back(5).run(Long.MAX_VALUE),
            Lc4Debugger::profile,
            Lc4Debugger::frames);
    for (Function<Lc4Debugger, ?> search : searches) {
      Thread.currentThread().interrupt();
      try {
        assertThatThrownBy(() -> search.apply(debugger)).isInstanceOf(CancellationException.class);
      } finally {
        assertThat(Thread.interrupted()).isTrue();
      }
      assertThat(debugger.machine().instructions()).isEqualTo(100_000);
    }
    assertThat(debugger.profile().instructions()).isEqualTo(100_000);
  }

  private int failNowAndThen(int value) {
    if (++hostCalls % 4_001 == 0) {
      sneak(hostCalls % 2 == 0 ? new AssertionError("host") : new IOException("host"));
    }
    return value;
  }

  @SuppressWarnings("unchecked") // As Kotlin does, it throws a checked exception undeclared.
  private static <T extends Throwable> void sneak(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
