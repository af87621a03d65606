package dev.plover.lc4.machine;

import static dev.plover.lc4.machine.Machines.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;

import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.Lc4Console;
import dev.plover.api.lc4.Lc4Keyboard;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.machine.state.Screen;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.mockito.InOrder;

class DevicesTest {
  private static final String DEVICES = point("R1", 0xFE00);
  private static final String HALT = point("R1", 0xFFFE) + "CONST R0, #0 | STR R0, R1, #0";
  private static final String ECHO =
      DEVICES + "POLL LDR R0, R1, #0 | BRzp POLL | LDR R0, R1, #2 | STR R0, R1, #6 | JMP POLL";
  private static final String AWAIT_TICK =
      DEVICES + "CONST R0, #20 | STR R0, R1, #10 | POLL LDR R0, R1, #8 | BRzp POLL |" + HALT;

  private final StringBuilder text = new StringBuilder();
  private final Lc4Machine.Builder builder = Lc4.machine().console(text::append);

  @ParameterizedTest
  @EnumSource
  void echoesKeysThenSaysThatItWaits(Lc4Machine.Backend backend) {
    Lc4Machine machine = Machines.system(builder.backend(backend), ECHO);
    String keys = "hello\n".repeat(20_000);
    machine.type(keys);

    assertThat(machine.run(Long.MAX_VALUE).reason()).isEqualTo(Stop.Reason.WAITING_FOR_KEY);
    machine.type("!");
    assertThat(machine.run(Long.MAX_VALUE).reason()).isEqualTo(Stop.Reason.WAITING_FOR_KEY);
    assertThat(text).hasToString(keys + "!");
  }

  @Test
  void programThatCountsWhilePollingIsNotTakenToWaitBeforeItGivesUp() {
    String pollForAWhile = "POLL LDR R0, R1, #0 | ADD R2, R2, #1 | BRnp POLL |";

    Stop stop = Machines.system(builder, DEVICES + pollForAWhile + HALT).run(Long.MAX_VALUE);

    assertThat(stop.reason()).isEqualTo(Stop.Reason.HALTED);
  }

  @Test
  void asksTheHostForKeysOnlyIfTheProgramLooks() {
    Lc4Keyboard keyboard = mock();

    Machines.system(builder.keyboard(keyboard), HALT).run(100);

    verifyNoInteractions(keyboard);
  }

  @Test
  void asksTheHostForKeysOnlyWhenNoneWaits() {
    Lc4Keyboard keyboard = mock();
    Lc4Console console = mock();
    when(keyboard.moreKeys()).thenReturn("b", "");
    Lc4Machine machine = Machines.system(builder.keyboard(keyboard).console(console), ECHO);
    machine.type("a");

    machine.run(Long.MAX_VALUE);

    InOrder order = inOrder(keyboard, console);
    order.verify(console).print('a');
    order.verify(keyboard).moreKeys();
    order.verify(console).print('b');
    verifyNoMoreInteractions(console);
  }

  @Test
  void defaultClockCountsInstructions() {
    Stop stop = Machines.system(builder, AWAIT_TICK).run(Long.MAX_VALUE);

    assertThat(stop.reason()).isEqualTo(Stop.Reason.HALTED);
    assertThat(stop.instructions()).isBetween(20 * 5_000L, 20 * 5_000L + 10);
  }

  @Test
  void hostMaySleepWhileTheProgramAwaitsItsClock() {
    AtomicLong millis = new AtomicLong(1_000);
    Lc4Machine machine = Machines.system(builder.clock(millis::get), AWAIT_TICK);

    assertThat(machine.run(Long.MAX_VALUE).reason()).isEqualTo(Stop.Reason.WAITING_FOR_TIMER);
    millis.addAndGet(19);
    assertThat(machine.run(Long.MAX_VALUE).reason()).isEqualTo(Stop.Reason.WAITING_FOR_TIMER);
    millis.addAndGet(1);
    assertThat(machine.run(Long.MAX_VALUE).reason()).isEqualTo(Stop.Reason.HALTED);
  }

  @ParameterizedTest
  @CsvSource({"false, 0xFF0000", "true, 0"})
  void doubleBufferingHoldsPixelsBackUntilAsked(boolean doubleBuffered, int shownAtOnce) {
    String paint = point("R1", 0xC081) + point("R0", 0x7C00) + "STR R0, R1, #0 |";
    String show = DEVICES + "CONST R0, #2 | STR R0, R1, #12";
    Lc4Machine machine = Machines.system(builder.doubleBuffered(doubleBuffered), paint + show);

    machine.run(5);
    assertThat(machine.frame().rgb(1, 1)).isEqualTo(shownAtOnce);
    machine.run(4);
    assertThat(machine.frame().rgb(1, 1)).isEqualTo(0xFF0000);
  }

  @ParameterizedTest
  @CsvSource({"JIT, false", "INTERPRETER, false", "INTERPRETER, true"})
  void clearsAndShowsWhateverWasDrawnSinceLastTime(Lc4Machine.Backend backend, boolean checked) {
    // Each round clears, draws one pixel 509 words on from the last, and shows, in 206
    // instructions.
    String rounds =
        DEVICES
            + point("R2", 0xC000)
            + point("R3", 509)
            + "CONST R4, #1 | CONST R5, #2 | TOP STR R4, R1, #12 | STR R3, R2, #0 |"
            + "STR R5, R1, #12 | CONST R0, #100 | WAIT ADD R0, R0, #-1 | BRp WAIT |"
            + "ADD R2, R2, R3 | JMP TOP";
    Lc4Machine.Builder options = EagerJit.machine().backend(backend).check(checked);
    Lc4Machine machine = Machines.system(options.doubleBuffered(true), rounds);
    machine.run(8);

    for (int round = 0; round < 30; round++) {
      Frame before = machine.frame();
      int hash = before.hashCode();
      machine.run(3 * 206);
      machine = round % 2 == 0 ? machine.fork() : machine;

      char[] expected = new char[Frame.WIDTH * Frame.HEIGHT];
      expected[machine.register(2) - 509 - 0xC000] = 509;
      assertThat(machine.frame()).isEqualTo(Screen.of(expected));
      assertThat(before.hashCode()).isEqualTo(hash);
      machine.setRegister(2, 0xC000 + 400 * round);
    }
  }

  @ParameterizedTest
  @CsvSource({"false, BUDGET_SPENT", "true, HALTED"})
  void courseHaltAddressIsAnOption(boolean haltAtFfee, Stop.Reason reason) {
    String program = point("R1", 0xFFEE) + "STR R0, R1, #0";

    Stop stop = Machines.system(builder.haltAtFfee(haltAtFfee), program).run(10);

    assertThat(stop.reason()).isEqualTo(reason);
  }

  @ParameterizedTest
  @EnumSource
  void failingConsoleLeavesTheStoreToBeDoneAgain(Lc4Machine.Backend backend) {
    builder.backend(backend);
    builder.console(
        character -> {
          if (character == '!') {
            throw new ArrayIndexOutOfBoundsException("full");
          }
        });
    Lc4Machine machine = Machines.system(builder, ECHO);
    machine.type(".".repeat(100_000) + "!");

    assertThatThrownBy(() -> machine.run(Long.MAX_VALUE)).hasMessage("full");
    machine.setConsole(text::append);
    machine.run(Long.MAX_VALUE);

    assertThat(text).hasToString("!");
  }
}
