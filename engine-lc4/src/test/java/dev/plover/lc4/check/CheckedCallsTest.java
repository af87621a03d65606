package dev.plover.lc4.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.plover.api.Source;
import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.CallResult;
import dev.plover.api.lc4.Caller;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Finding.Kind;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

/** What a grader sees through a checked {@link Caller}. */
class CheckedCallsTest {
  private static final String C =
      """
      #include <stdlib.h>
      int main(void) { return 0; }
      int hits(int *a, int n) {
        int count;
        for (int i = 0; i < n; i++) count += a[i] == 3;
        return count;
      }
      int upper(int c) {
        if (c >= 'a') return c - 32;
      }
      int sum(int *a, int n) { return n < 0 ? 0 : a[n] + sum(a, n - 1); }
      int *kept;
      void keep(int *a) { kept = a; }
      int second(void) { return kept[1]; }
      void spin(void) { for (;;) {} }
      """;

  private static final String ASSEMBLY =
      """
      .FALIGN
      LEAVES_A_WORD ADD R6, R6, #-1
        STR R6, R6, #0
        RET
      .FALIGN
      COUNTS_FROM_ANYTHING ADD R1, R1, #1
        STR R1, R6, #-1
        RET
      .FALIGN
      NO_RESULT CONST R0, #1
        RET
      .OS
      .ADDR x8000
        RET
        JMP COUNT_DOWN
        JMP FIRST
      .ADDR x8200
        CONST R4, #0
        CONST R7, #0
        RTI
      COUNT_DOWN ADD R4, R4, #1
        ADD R0, R0, #-1
        CMP R4, R0
        BRn COUNT_DOWN
        RTI
      FIRST LDR R0, R0, #1
        RTI
      """;

  private static final Program PROGRAM =
      CheckedRun.build(List.of(Source.of("parts.c", C), Source.of("parts.asm", ASSEMBLY)));

  private final Caller caller = Lc4.caller(loaded(false)).check(true).build();

  private static Lc4Machine loaded(boolean checked) {
    Lc4Machine machine = Lc4.machine().check(checked).build();
    machine.load(PROGRAM);
    return machine;
  }

  @Test
  void showsAnUnbalancedStack() {
    CallResult result = caller.function("LEAVES_A_WORD");

    assertThat(result.returned()).isFalse();
    assertFinding(result.finding().orElseThrow(), Kind.REGISTER_NOT_RESTORED, "parts.asm:4", "R6");
  }

  @Test
  void showsRetForRti() {
    assertFinding(
        caller.trap(0).finding().orElseThrow(), Kind.RET_IN_TRAP, "parts.asm:14", "TRAP x00");
  }

  @Test
  void showsACounterThatATrapNeverSetThoughTheBootCodeDid() {
    Finding finding = caller.trap(1, Argument.word(5)).finding().orElseThrow();

    assertFinding(finding, Kind.UNSET_VALUE, "parts.asm:24", "R4");
  }

  @Test
  void showsACounterThatOnlyReachesTheResult() {
    CallResult inC = caller.function("hits", Argument.array(3, 3), Argument.word(2));
    CallResult inAssembly = caller.function("COUNTS_FROM_ANYTHING");

    assertThat(inC.value()).isEqualTo(2);
    assertFinding(inC.unsetResult().orElseThrow(), Kind.UNSET_VALUE, "parts.c:4", "count");
    assertFinding(inAssembly.unsetResult().orElseThrow(), Kind.UNSET_VALUE, "parts.asm:6", "R1");
  }

  @Test
  void showsAMissingResultOnlyWhenItIsMissing() {
    assertThat(caller.function("upper", Argument.word('a')).unsetResult()).isEmpty();
    assertThat(caller.function("upper", Argument.word('A')).unsetResult().orElseThrow())
        .hasToString("parts.c:10: upper returned without a result [unset-value]");
    assertThat(caller.function("NO_RESULT").unsetResult().orElseThrow())
        .hasToString("parts.asm:11: NO_RESULT returned without a result [unset-value]");
  }

  @Test
  void arraysThatTheHostPassesHaveBounds() {
    assertThat(caller.function("sum", Argument.array(1, 2), Argument.word(1)).value()).isEqualTo(3);
    CallResult function = caller.function("sum", Argument.array(1, 2), Argument.word(2));
    CallResult trap = caller.trap(2, Argument.array(7));

    assertFinding(
        function.finding().orElseThrow(), Kind.OUT_OF_BOUNDS, "parts.c:11", "argument 1 (2 words)");
    assertFinding(
        trap.finding().orElseThrow(), Kind.OUT_OF_BOUNDS, "parts.asm:26", "argument 1 (1 word)");
  }

  @Test
  void laterCallMayFollowAPointerThatAnEarlierOneKept() {
    Lc4Machine after = caller.function("keep", Argument.array(4, 5)).machine();

    assertThat(Lc4.caller(after).build().function("second").value()).isEqualTo(5);
  }

  @Test
  void callsAreCheckedAsTheMachineIsUnlessTheBuilderSays() {
    assertThat(Lc4.caller(loaded(true)).build().trap(0).finding()).isPresent();
    assertThat(Lc4.caller(loaded(true)).check(false).build().trap(0).finding()).isEmpty();
    assertThat(Lc4.caller(loaded(false)).build().function("NO_RESULT").unsetResult()).isEmpty();
  }

  @Test
  void endlessCallEndsAtAnInterrupt() {
    Caller patient = Lc4.caller(loaded(true)).maxSteps(Long.MAX_VALUE).build();

    Thread.currentThread().interrupt();
    Throwable thrown = catchThrowable(() -> patient.function("spin"));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(thrown).isInstanceOf(CancellationException.class);
  }

  private static void assertFinding(Finding finding, Kind kind, String line, String subject) {
    assertThat(finding.kind()).as(finding.report()).isEqualTo(kind);
    assertThat(finding.location().sourceLine().orElseThrow())
        .as(finding.report())
        .hasToString(line);
    assertThat(finding.subject()).hasValue(subject);
  }
}
