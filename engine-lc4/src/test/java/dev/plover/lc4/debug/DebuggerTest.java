package dev.plover.lc4.debug;

import static dev.plover.lc4.debug.Debugging.complete;
import static dev.plover.lc4.debug.Debugging.debug;
import static dev.plover.lc4.debug.Debugging.functions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Debugger.Motion;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.api.lc4.Profile;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DebuggerTest {
  /** Adds 3, 2 and 1 to TOTAL, through two calls. */
  private static final String SUM =
      """
      MAIN    LEA R6, TOTAL
              CONST R1, #3
      LOOP    JSR OUTER
      AGAIN   ADD R1, R1, #-1
              BRp LOOP
              TRAP x25
      .FALIGN
      OUTER   ADD R4, R7, #0
              JSR INNER
      BACK    ADD R7, R4, #0
              RET
      .FALIGN
      INNER   LDR R2, R6, #0
              ADD R2, R2, R1
      STORE   STR R2, R6, #0
              RET
      .FALIGN
      UNUSED  RET
      .DATA
      .ADDR x4000
      TOTAL   .FILL #0
      """;

  private final Lc4Debugger debugger = debug(SUM);
  private final Lc4Machine machine = debugger.machine();

  @ParameterizedTest
  @ValueSource(strings = {"INNER", "inner", "iNnEr", "x20", "32", "p.asm:13", "dir/P.ASM:12"})
  void stopsAtAPlaceHoweverItIsNamed(String place) {
    assertThat(debugger.addBreakpoint(place)).containsExactly(0x20);
    assertThat(complete(debugger.resume()).reason()).isEqualTo(Reason.BREAKPOINT);
    assertThat(machine.pc()).isEqualTo(0x20);

    debugger.removeBreakpoint(place);
    assertThat(complete(debugger.resume()).reason()).isEqualTo(Reason.HALTED);
  }

  @ParameterizedTest
  @CsvSource({
    "INER, did you mean 'INNER'",
    "x10000, from x0000 to xFFFF",
    "p.asm:99, no code at or after",
    "other.c:1, compile it with -g"
  })
  void refusesAPlaceThatIsNotThere(String place, String message) {
    assertThatThrownBy(() -> debugger.addBreakpoint(place))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void stopsOnlyWhereTheConditionHoldsInEitherDirection() {
    debugger.addBreakpoint("INNER", "R1 < 3 && [TOTAL] == 3");
    complete(debugger.resume());
    assertThat(machine.register(1)).isEqualTo(2);
    assertThat(complete(debugger.resume()).reason()).isEqualTo(Reason.HALTED);

    assertThat(complete(debugger.reverse()).reason()).isEqualTo(Reason.BREAKPOINT);
    assertThat(machine.register(1)).isEqualTo(2);
    assertThat(complete(debugger.reverse()).reason()).isEqualTo(Reason.START_OF_RECORD);
    assertThat(machine.instructions()).isZero();
  }

  @Test
  void dropsAConditionWhenTheBreakpointIsSetAgain() {
    debugger.addBreakpoint("INNER", "0");
    debugger.addBreakpoint("INNER");
    assertThat(complete(debugger.resume()).reason()).isEqualTo(Reason.BREAKPOINT);
  }

  @ParameterizedTest
  @CsvSource({
    "1 + 2 - 4, 65535",
    "xFFFF < 0, 1",
    "6 & 3 == 2, 1",
    "1 | 4 & 6, 5",
    "!(1 && 0) || 0, 1",
    "total + #-1, 16383",
    "[LOOP + 1], 4735",
    "-pc, 32256",
    "2 >= 2 != 0, 1"
  })
  void evaluates(String expression, int value) {
    assertThat(debugger.evaluate(expression)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({"R1 = 2, '=='", "(1, ')'", "1 +, at the end", "R9, no number", "1 2, an operator"})
  void refusesAMalformedExpression(String expression, String message) {
    assertThatThrownBy(() -> debugger.evaluate(expression))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "-", "1+"})
  void refusesAnExpressionThatWouldOverflowTheStack(String part) {
    FutureTask<Integer> task =
        new FutureTask<>(() -> debugger.evaluate(part.repeat(100_000) + "1"));
    new Thread(null, task, "small", 256 << 10).start();
    assertThatThrownBy(task::get).hasMessageContaining("limit of 200");
  }

  @Test
  void watchesStoresAndThenLoadsToo() {
    debugger.addWatchpoint(0x4000, 0x4000, false);
    complete(debugger.resume());
    Pause.Access store = complete(debugger.resume()).access().orElseThrow();
    assertThat(List.of(store.pc(), store.address(), store.before(), store.after()))
        .containsExactly(debugger.evaluate("STORE"), 0x4000, 3, 5);

    debugger.addWatchpoint(0x3FFF, 0x4001, true);
    Pause.Access load = complete(debugger.resume()).access().orElseThrow();
    assertThat(load.isStore()).isFalse();
    assertThat(load.after()).isEqualTo(5);

    debugger.removeWatchpoint(0x4000, 0x4000);
    assertThat(complete(debugger.resume()).reason()).isEqualTo(Reason.HALTED);
  }

  @Test
  void goesBackToJustBeforeEachWrite() {
    complete(debugger.resume());
    for (int before : new int[] {5, 3, 0}) {
      Pause pause = complete(debugger.reverseToWrite(0x4000));
      assertThat(pause.access().orElseThrow().before()).isEqualTo(before);
      assertThat(machine.memory(0x4000)).isEqualTo(before);
      assertThat(machine.pc()).isEqualTo(debugger.evaluate("STORE"));
    }
    assertThat(complete(debugger.reverseToWrite(0x4000)).reason())
        .isEqualTo(Reason.START_OF_RECORD);
  }

  @Test
  void finishesOneFrameAtATime() {
    debugger.addBreakpoint("STORE");
    complete(debugger.resume());
    assertThat(functions(debugger)).containsExactly("INNER", "OUTER", "MAIN");

    complete(debugger.finish());
    assertThat(machine.pc()).isEqualTo(debugger.evaluate("BACK"));
    complete(debugger.finish());
    assertThat(machine.pc()).isEqualTo(debugger.evaluate("AGAIN"));
    assertThatIllegalStateException().isThrownBy(debugger::finish).withMessageContaining("no call");
  }

  @Test
  void stepsOverACallOrIntoIt() {
    debugger.addBreakpoint("LOOP");
    complete(debugger.resume());
    complete(debugger.next());
    assertThat(machine.memory(0x4000)).isEqualTo(3);
    assertThat(machine.pc()).isEqualTo(debugger.evaluate("AGAIN"));

    complete(debugger.resume());
    complete(debugger.step());
    assertThat(machine.pc()).isEqualTo(debugger.evaluate("OUTER"));
  }

  @Test
  void profilesByFunction() {
    complete(debugger.resume());
    Profile profile = debugger.profile();

    assertThat(profile.instructions()).isEqualTo(machine.instructions());
    assertThat(profile.count(0x20)).isEqualTo(3);
    assertThat(profile.byFunction())
        .contains(entry("MAIN", 13L), entry("OUTER", 12L), entry("INNER", 12L))
        .doesNotContainKey("UNUSED");
    assertThat(profile.neverRan())
        .filteredOn(location -> location.address() < 0x8000)
        .singleElement()
        .hasToString("x0030 <UNUSED> at p.asm:18");
  }

  @Test
  void takesALoopEnteredAtItsTestForPartOfItsFunction() {
    Lc4Debugger loop = debug("F CONST R1, #2\nJMP TEST\nBODY ADD R1, R1, #-1\nTEST BRp BODY");
    loop.addBreakpoint("BODY");
    complete(loop.resume());
    assertThat(functions(loop)).containsExactly("F");
  }

  @Test
  void explainsAFault() {
    Lc4Debugger broken = debug(SUM.replace("STR R2, R6", "STR R2, R1"));
    Fault fault = complete(broken.resume()).fault().orElseThrow();

    assertThat(broken.explain(fault).lines())
        .containsExactly(
            "store to x0003 (user code); code cannot be written in any mode",
            "  at x0022 <STORE> in INNER at p.asm:15: STR R2, R1, #0",
            "  accessing x0003 <LOOP> in MAIN at p.asm:3",
            "  called from x0011 <OUTER+1> at p.asm:9",
            "  called from x0003 <LOOP> in MAIN at p.asm:3");
  }

  @Test
  void explainsAWildReturnByWhereItCameFrom() {
    Lc4Debugger broken = debug(SUM.replace("ADD R7, R4, #0", "ADD R7, R6, #0"));
    Fault fault = complete(broken.resume()).fault().orElseThrow();

    assertThat(broken.explain(fault))
        .contains(
            "x4000 <TOTAL>", "after x0013 <BACK+1> in OUTER at p.asm:11", "from x0003 <LOOP>");
  }

  @Test
  void refusesMisuse() {
    Motion abandoned = debugger.resume();
    Motion step = debugger.step();
    assertThatIllegalStateException().isThrownBy(() -> abandoned.run(1));
    assertThatIllegalArgumentException().isThrownBy(() -> step.run(-1));
    complete(step);
    assertThatIllegalStateException().isThrownBy(() -> step.run(1));

    Motion back = debugger.back(1);
    machine.setRegister(0, 1);
    assertThatIllegalStateException().isThrownBy(() -> back.run(1));
    assertThatIllegalArgumentException().isThrownBy(() -> debugger.back(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> debugger.addWatchpoint(2, 1, false));
    assertThatIllegalArgumentException().isThrownBy(() -> debugger.reverseToWrite(0x10000));
  }
}
