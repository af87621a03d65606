package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Machine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compiled code against assembly that is written to lcc's convention. */
class CallingConventionTest {
  private static final String START =
      """
      .CODE
      .ADDR x0000
        CONST R6, #0
        HICONST R6, x70
        CONST R5, #77
      """;

  @ParameterizedTest
  @EnumSource
  void assemblyCallsC(Mode mode) {
    Lc4Machine machine =
        run(
            mode,
            """
            int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
            int f(int a, int b) { int big[90]; big[89] = a; return fib(big[89]) - b; }
            """,
            START
                + """
                  CONST R0, #10
                  STR R0, R6, #0
                  CONST R0, #4
                  STR R0, R6, #1
                  JSR f
                  LDR R0, R6, #-1
                  TRAP x25
                """);
    assertThat(machine.register(0)).isEqualTo(51);
    assertThat(machine.register(5)).isEqualTo(77);
    assertThat(machine.register(6)).isEqualTo(0x7000);
  }

  @ParameterizedTest
  @EnumSource
  void aStructureComesFirstMemberLowestAndGoesBackThroughAHiddenArgument(Mode mode) {
    Lc4Machine machine =
        run(
            mode,
            """
            struct pair { int x, y; };
            struct pair f(struct pair p, int k) { struct pair q = {p.y * k, p.x}; return q; }
            """,
            START
                + """
                  ADD R0, R6, #8
                  STR R0, R6, #0
                  CONST R0, #3
                  STR R0, R6, #1
                  CONST R0, #4
                  STR R0, R6, #2
                  CONST R0, #5
                  STR R0, R6, #3
                  JSR f
                  TRAP x25
                """);
    assertThat(new int[] {machine.memory(0x7008), machine.memory(0x7009)}).containsExactly(20, 3);
  }

  @ParameterizedTest
  @EnumSource
  void cCallsAssemblyThatChangesAllThatItMay(Mode mode) {
    Lc4Machine machine =
        run(
            mode,
            """
            int minus(int, int);
            static int twice(int a) { return minus(a, -a); }
            int main(void) {
              int (*indirect)(int, int) = minus;
              int total = 0;
              for (int i = 1; i <= 10; i++) total += minus(100, i) + indirect(i, 1) + twice(i) - i;
              return total;
            }
            """,
            """
            .CODE
            .FALIGN
            minus
              LDR R0, R6, #0
              LDR R1, R6, #1
              SUB R0, R0, R1
              STR R0, R6, #-1
              CONST R0, #-9
              STR R0, R6, #0
              STR R0, R6, #1
              STR R0, R6, #-2
              STR R0, R6, #-3
              CONST R1, #-9
              CONST R2, #-9
              CONST R3, #-9
              ADD R4, R7, #0
              CONST R7, #-9
              JMPR R4
            """);
    assertThat(machine.register(0)).isEqualTo(10 * 99 + 55);
  }

  @Test
  void unoptimisedCodeHasLccsFrame() {
    Lc4Machine machine =
        run(
            Mode.UNOPTIMISED,
            "void stop(void); void f(int a) { int first = 11, second = 12; stop(); }",
            START
                + """
                  CONST R0, #42
                  STR R0, R6, #0
                  JSR f
                BACK
                .FALIGN
                stop
                  TRAP x25
                """);
    int frame = machine.register(5);
    assertThat(machine.memory(frame + 3)).isEqualTo(42);
    assertThat(machine.memory(frame + 1)).isEqualTo(machine.addressOf("BACK").orElseThrow());
    assertThat(machine.memory(frame)).isEqualTo(77);
    assertThat(machine.memory(frame - 1)).isEqualTo(11);
    assertThat(machine.memory(frame - 2)).isEqualTo(12);
  }

  @ParameterizedTest
  @EnumSource
  void callsAreMadeFromLeftToRightBeforeOtherOperandsAreRead(Mode mode) {
    String program =
        """
        int n;
        int next(void) { return ++n; }
        int digits(int a, int b, int c) { return 100 * a + 10 * b + c; }
        int main(void) { return digits(n, next(), next()); }
        """;
    assertThat(mode.resultOf(program)).isEqualTo(212);
  }

  private static Lc4Machine run(Mode mode, String c, String assembly) {
    return Mode.halted(
        mode.link(Source.of("own.asm", assembly), Source.of("test.c", c)), new StringBuilder());
  }
}
