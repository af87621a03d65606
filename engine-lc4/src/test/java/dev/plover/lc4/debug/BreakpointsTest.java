package dev.plover.lc4.debug;

import static dev.plover.lc4.debug.Debugging.complete;
import static dev.plover.lc4.debug.Debugging.debug;
import static dev.plover.lc4.debug.Debugging.debugC;
import static dev.plover.lc4.debug.Debugging.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.api.lc4.Variable;
import dev.plover.lc4.Lc4;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BreakpointsTest {
  private static final String COUNTDOWN =
      """
      int total, *nowhere, xa;
      static int down(int n) {
        int mine = n;
        if (n > 0)
          mine += down(n - 1);
        total += mine;
        return mine;
      }
      int main(void) {
        down(3);
        return down(1);
      }
      """;

  private final Lc4Debugger debugger = debugC(COUNTDOWN, false);

  @Test
  void keepsTwoBreakpointsAtOnePlaceApart() {
    Breakpoint small = debugger.breakAt("down", "n < 2");
    Breakpoint odd = debugger.breakAt("down", "n % 2");
    assertThat(complete(debugger.resume()).breakpoints()).containsExactly(odd);
    assertThat(complete(debugger.resume()).breakpoints()).containsExactly(small, odd);

    debugger.remove(small);
    assertThat(debugger.breakpoints()).containsExactly(odd);
    complete(debugger.resume());
    assertThat(value("total")).isEqualTo("10");
    assertThat(complete(debugger.reverse()).breakpoints()).containsExactly(odd);
    assertThat(value("total")).isEqualTo("0");
  }

  @Test
  void stopsWhereAConditionHasNoValue() {
    debugger.breakAt("p.c:6", "*nowhere == 5");
    assertThat(complete(debugger.resume()).reason()).isEqualTo(Reason.BREAKPOINT);
  }

  @Test
  void listsABreakpointThatWasSetOnTheMachine() {
    debugger.machine().addBreakpoint(3);
    Breakpoint found = debugger.breakpoints().get(0);
    assertThat(found.addresses()).containsExactly(3);
    debugger.remove(found);
    assertThat(debugger.machine().breakpoints()).isEmpty();
  }

  @Test
  void watchesALocalOfOneCallUntilThatReturns() {
    Breakpoint stop = debugger.breakAt("p.c:4", "n == 2");
    complete(debugger.resume());
    debugger.remove(stop);
    Breakpoint watch = debugger.watch(variable("mine"), false);

    assertThat(complete(debugger.resume()).access().orElseThrow().after()).isEqualTo(3);
    Pause end = complete(debugger.resume());
    assertThat(end.reason()).isEqualTo(Reason.OUT_OF_SCOPE);
    assertThat(end.breakpoints()).containsExactly(watch);
    assertThat(value("n")).isEqualTo("3");
    assertThat(complete(debugger.resume()).reason()).isEqualTo(Reason.HALTED);
  }

  @Test
  void restartsWithTheBreakpointsAndGlobalWatchpoints() {
    debugger.machine().type("k");
    Breakpoint stop = debugger.breakAt("p.c:7");
    Breakpoint global = debugger.watch(debugger.globals().get(0), false);
    var start = debugger.machine().snapshot();
    complete(debugger.resume());
    debugger.watch(variable("mine"), false);
    variable("total").set("99");

    debugger.restart();
    assertThat(debugger.machine().snapshot()).isEqualTo(start);
    assertThat(debugger.breakpoints()).containsExactly(stop, global);
    assertThat(complete(debugger.back(1)).reason()).isEqualTo(Reason.START_OF_RECORD);
  }

  @Test
  void carriesBreakpointsOverToARebuiltProgram() {
    Breakpoint old = debugger.breakAt("p.c:6", "n == 2");
    debugger.machine().reset();
    debugger
        .machine()
        .load(
            Lc4.linker()
                .compiler(Lc4.compiler().debug(true).optimize(false).build())
                .build()
                .link(Source.of("src/p.c", COUNTDOWN.replace("= n;", "= n * n + 1;"))));

    Breakpoint moved = debugger.reinstate(old);
    assertThat(moved.id()).isEqualTo(old.id());
    assertThat(moved.addresses()).isNotEqualTo(old.addresses());
    complete(debugger.resume());
    assertThat(value("mine")).isEqualTo("8");
    assertThatIllegalArgumentException().isThrownBy(() -> debug("NOP").reinstate(old));
  }

  @ParameterizedTest
  @CsvSource({"p.c:-5, count from 1", "p.c:0, count from 1", "xa, both a number and a variable"})
  void refusesADoubtfulPlace(String place, String message) {
    assertThatThrownBy(() -> debugger.breakAt(place))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"[xa], both a number and a variable", "70000, 16-bit", "#-40000, 16-bit"})
  void refusesADoubtfulWord(String expression, String message) {
    assertThatThrownBy(() -> debugger.evaluate(expression))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void takesHexAsCWritesIt() {
    assertThat(debugger.addBreakpoint("0x10")).containsExactly(16);
    assertThat(debugger.evaluate("0xa")).isEqualTo(10);
  }

  @Test
  void goesBackALineOverCalls() {
    debugger.breakAt("p.c:11");
    complete(debugger.resume());
    complete(debugger.backLine());
    assertThat(line(debugger)).isEqualTo(10);
    assertThat(value("total")).isEqualTo("0");
  }

  private Variable variable(String expression) {
    return debugger.frames().get(0).evaluate(expression);
  }

  private String value(String expression) {
    return variable(expression).value();
  }
}
