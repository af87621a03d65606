package dev.plover.lc4.machine;

import static dev.plover.lc4.machine.Machines.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.plover.api.Snapshot;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Machine.Backend;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.machine.jit.JitPolicy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A console, keyboard or clock that throws, as a test's assertion or a Kotlin host may. */
class HostFailureTest {
  private static final int ROUNDS = 200;

  /** Each round calls a routine that reads the clock and a key, and prints their running sum. */
  private static final String PROGRAM =
      point("R1", 0xFE00)
          + "CONST R2, #%d | AGAIN JSR ECHO | ADD R2, R2, #-1 | BRp AGAIN |".formatted(ROUNDS)
          + point("R1", 0xFFFE)
          + "STR R2, R1, #0 | .FALIGN | ECHO LDR R0, R1, #8 | ADD R3, R3, #1 | LDR R0, R1, #2 |"
          + "ADD R3, R3, R0 | STR R3, R1, #6 | RET";

  static Stream<Throwable> failures() {
    return Stream.of(
        new AssertionError("expected another character"),
        new IOException("disk full"),
        new StackOverflowError(),
        new ArrayIndexOutOfBoundsException(7),
        new IllegalStateException("closed"),
        new Throwable());
  }

  @ParameterizedTest
  @MethodSource("failures")
  void bothBackEndsStopBeforeTheInstructionAndLoseNothing(Throwable failure) {
    Host reliable = new Host(Backend.INTERPRETER, null);
    reliable.machine.run(Long.MAX_VALUE);
    Host interpreted = new Host(Backend.INTERPRETER, failure);
    Host translated = new Host(Backend.JIT, failure);

    assertThat(translated.statesAtFailures())
        .hasSizeGreaterThan(ROUNDS / 5)
        .isEqualTo(interpreted.statesAtFailures());
    assertThat(Machines.unitCount(translated.machine)).isPositive();
    assertThat(translated.text).hasSize(ROUNDS).hasToString(reliable.text.toString());
    assertThat(translated.machine.snapshot()).isEqualTo(reliable.machine.snapshot());
  }

  /** Fails one request in eleven, which falls on each of the three devices in turn. */
  private static final class Host {
    final StringBuilder text = new StringBuilder();
    final Machine machine;
    private final Throwable failure;
    private int requests;

    Host(Backend backend, Throwable failure) {
      this.failure = failure;
      Lc4Machine.Builder builder =
          ((MachineBuilder) Lc4.machine())
              .jitPolicy(JitPolicy.eager(10, 100, 200))
              .backend(backend)
              .console(character -> text.append(answer(character)))
              .keyboard(() -> answer("k"))
              .clock(() -> answer(0L));
      machine = Machines.system(builder, PROGRAM);
    }

    List<Snapshot> statesAtFailures() {
      List<Snapshot> states = new ArrayList<>();
      for (Throwable thrown; (thrown = catchThrowable(() -> machine.run(1_000_000))) != null; ) {
        assertThat(thrown).isSameAs(failure);
        states.add(machine.snapshot());
      }
      return states;
    }

    @SuppressWarnings("unchecked") // Throws a checked exception undeclared, as Kotlin does.
    private <T, E extends Throwable> T answer(T value) throws E {
      if (failure != null && ++requests % 11 == 0) {
        throw (E) failure;
      }
      return value;
    }
  }
}
