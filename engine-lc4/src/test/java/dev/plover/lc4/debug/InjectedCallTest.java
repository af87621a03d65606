package dev.plover.lc4.debug;

import static dev.plover.lc4.debug.Debugging.complete;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Snapshot;
import dev.plover.api.Source;
import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.StackFrame;
import dev.plover.api.lc4.Variable;
import dev.plover.lc4.Lc4;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InjectedCallTest {
  private static final Program PROGRAM =
      Lc4.linker()
          .compiler(Lc4.compiler().debug(true).checked(true).build())
          .build()
          .link(
              Source.of(
                  "p.c",
                  """
                  struct pair { int a, b; };
                  int sum(int *a, int n) {
                    int i, t = 0;
                    for (i = 0; i < n; i++) t += a[i];
                    return t;
                  }
                  static void shout(char *s) { s[0] -= 32; }
                  struct pair swap(struct pair p) { struct pair q; q.a = p.b; q.b = p.a; return q; }
                  int sign(int n) { if (n > 0) return 1; }
                  int main(void) { int own[2] = {20, 22}; char s[] = "a"; shout(s); return sum(own, 2); }
                  """));

  private final StringBuilder console = new StringBuilder();

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          sum({1, 2, -9}, 1 + 2) => [sum({1, 2, -9}, 1 + 2) = -6, argument 1 = {1, 2, -9}]
          shout("hi") => [shout("hi") = void, argument 1 = "Hi"]
          swap({1, 2}) => [swap({1, 2}) = {a = 2, b = 1}]
          main => [main = 42]
          """)
  void givesTheResultAndTheArrays(String call, String results) {
    for (boolean checked : new boolean[] {false, true}) {
      Pause pause = complete(start(checked).call(call));
      assertThat(pause.reason()).isEqualTo(Reason.ARRIVED);
      assertThat(pause.results()).hasToString(results);
    }
  }

  @Test
  void callsATrapByNumberOrLabel() {
    Lc4Debugger debugger = start(false);
    for (String call : List.of("TRAP x08(\"a\")", "trap 0x8(\"b\")", "TRAP_PUTS({99, 0})")) {
      assertThat(complete(debugger.call(call)).reason()).isEqualTo(Reason.ARRIVED);
    }
    assertThat(console).hasToString("abc");
  }

  @Test
  void findsWhatACallerFinds() {
    Lc4Debugger debugger = start(true);
    Finding expected =
        Lc4.caller(debugger.machine())
            .build()
            .function("sum", Argument.array(1, 2), Argument.word(3))
            .finding()
            .orElseThrow();

    Pause pause = complete(debugger.call("sum({1, 2}, 3)"));
    assertThat(pause.finding().orElseThrow().report()).isEqualTo(expected.report());
    assertThat(debugger.frames()).extracting(StackFrame::name).containsExactly("sum");
    assertThat(debugger.frames().get(0).evaluate("i").value()).isEqualTo("2");
  }

  @Test
  void findsAMissingResult() {
    Pause pause = complete(start(true).call("sign(0)"));
    assertThat(pause.finding().orElseThrow().kind()).isEqualTo(Finding.Kind.UNSET_VALUE);
  }

  @Test
  void stopsInACallAndThenGoesOnWithWhatItInterrupted() {
    Lc4Debugger debugger = start(true);
    debugger.breakAt("sum");
    complete(debugger.resume());
    complete(debugger.nextLine());

    assertThat(complete(debugger.call("sum(a, n - 1)")).reason()).isEqualTo(Reason.BREAKPOINT);
    assertThat(complete(debugger.finish()).results())
        .extracting(Variable::value)
        .containsExactly("20");
    assertThat(debugger.frames()).extracting(StackFrame::name).startsWith("sum", "main");

    complete(debugger.back(5));
    assertThat(complete(debugger.resume()).results())
        .extracting(Variable::value)
        .containsExactly("20");
    assertThat(complete(debugger.resume()).reason()).isEqualTo(Reason.HALTED);
    assertThat(debugger.machine().register(0)).isEqualTo(42);
  }

  @Test
  void restartsFromBeforeACall() {
    Lc4Debugger debugger = start(false);
    Snapshot fresh = debugger.machine().snapshot();
    complete(debugger.call("main()"));
    debugger.restart();
    assertThat(debugger.machine().snapshot()).isEqualTo(fresh);
  }

  @Test
  void explainsATrapThatEndsWithRet() {
    Lc4Debugger debugger = Debugging.debug(".OS\n.CODE\n.ADDR x8000\nRET\n.ADDR x8200\nRTI");
    Pause pause = complete(debugger.call("TRAP x00()"));
    assertThat(debugger.explain(pause.fault().orElseThrow())).contains("RTI, not RET");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          sum(1) => takes 2 arguments, not 1
          sun(1, 2) => did you mean 'sum'
          swap({1}) => has 2 words, not 1
          TRAP x100() => from x00 to xFF
          TRAP x01(1, 2, 3, 4, 5, 6, 7, 8) => at most 7
          TRAP x08(OS_SAVED) => write &OS_SAVED
          sum({1, 2, 2) => expected ',' or '}'
          """)
  void changesNothingIfACallIsRefused(String call, String message) {
    Lc4Debugger debugger = start(false);
    Snapshot before = debugger.machine().snapshot();
    assertThatThrownBy(() -> debugger.call(call))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(message);
    assertThat(debugger.machine().snapshot()).isEqualTo(before);
  }

  private Lc4Debugger start(boolean checked) {
    Lc4Machine machine = Lc4.machine().check(checked).console(console::append).build();
    machine.load(PROGRAM);
    return Lc4.debugger(machine);
  }
}
