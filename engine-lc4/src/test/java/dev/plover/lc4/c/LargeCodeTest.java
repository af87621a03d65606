package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Distances, frames and register demands beyond what one instruction can reach. */
class LargeCodeTest {
  @ParameterizedTest
  @EnumSource
  void branchesReachAcrossThousandsOfWords(Mode mode) {
    for (int length : new int[] {70, 130, 340, 520}) {
      String program =
          """
          volatile int v;
          int main(void) {
            int a = 1, b = 2, i;
            for (i = 0; i < 9; i++) {
              if (i == 7) break;
              if (i == 2) continue;
              if (i & 1) { %1$s a += i; } else { %1$s b += a; }
            }
            return v + a + b + i;
          }
          """
              .formatted("v++;".repeat(length));
      assertThat(mode.resultOf(program)).isEqualTo(6 * length + 10 + 18 + 7);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aHundredVariablesOutliveCalls(Mode mode) {
    String program =
        "int (*volatile f)(int); int same(int x) { return x; } int main(void) { f = same;"
            + each(100, "int v# = f(#);")
            + "for (int i = 0; i < 3; i++) {"
            + each(100, "v# += f(i);")
            + "} return 0"
            + each(100, "+ v#")
            + "; }";
    assertThat(mode.resultOf(program)).isEqualTo(4950 + 300);
  }

  @ParameterizedTest
  @EnumSource
  void aCallTakesEightyArguments(Mode mode) {
    String program =
        "int base = 3; int f(int first"
            + each(80, ", int a#")
            + ") { a79++; return first"
            + each(80, "+ a# * (# % 5)")
            + "; }"
            + "int main(void) { return f(1"
            + each(80, ", base + #")
            + "); }";
    int expected = 1 + 4 + IntStream.range(0, 80).map(i -> (3 + i) * (i % 5)).sum();
    assertThat(mode.resultOf(program)).isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource
  void largeStructuresAreCopiedPassedAndReturned(Mode mode) {
    String program =
        """
        struct big { int head, pad[700], tail; } global = {1, {[699] = 2}, 3};
        struct big bump(int by, struct big b, int also) { b.tail += by; b.head += also; return b; }
        int main(void) {
          struct big local = bump(10, bump(20, global, 1), 2), *p = &local;
          return p->head * 1000 + p->pad[699] * 100 + p->tail + global.tail;
        }
        """;
    assertThat(mode.resultOf(program)).isEqualTo(4236);
  }

  @ParameterizedTest
  @EnumSource
  void variablesThatTradePlacesKeepTheirValues(Mode mode) {
    String program =
        """
        volatile int rounds = 8;
        int main(void) {
          int a = 1, b = 2, c = 3, d = 4, e = 5, t;
          for (int i = rounds; i > 0; i--) { t = a; a = b; b = c; c = d; d = e; e = t; }
          return (((d * 10 + e) * 10 + a) * 10 + b) * 10 + c;
        }
        """;
    assertThat(mode.resultOf(program)).isEqualTo(23451);
  }

  @ParameterizedTest
  @EnumSource
  void aLargeSwitchFindsEveryCase(Mode mode) {
    String program =
        "int f(int x) { switch (x) {"
            + each(90, "case 7 * # - 300: case 7 * # - 299: return #; case 7 * # - 297: return -#;")
            + "} return 500; }"
            + """
            int main(void) {
              for (int x = -310; x < 340; x++) {
                int n = (x + 300) / 7, r = x < -300 || n > 89 ? 6 : (x + 300) % 7;
                if (f(x) != (r < 2 ? n : r == 3 ? -n : 500)) return x;
              }
              return f(32767) + f(-32768);
            }
            """;
    assertThat(mode.resultOf(program)).isEqualTo(1000);
  }

  @Test
  void tooMuchCodeIsToldWithWhatIsLargest() {
    String program =
        "volatile int v; void small(void) {} void large(void) {" + "v++;".repeat(3000) + "}";
    int large =
        Mode.OPTIMISED
                .compiler()
                .build()
                .compile(Source.of("t.c", "volatile int v; void large(void) { v++; }"))
                .codeWords()
            + 2999 * 3;
    assertRefused(
        program,
        "code is too big by " + (16 + large - 8192) + " words",
        "largest functions are large (" + large + "), small (1)");
  }

  @Test
  void codeFarBeyondMemoryIsRefusedBeforeItIsAllCompiled() {
    assertRefused(
        "int g(); int f(int a) { return g(1" + ", a ? 1 : 2".repeat(9000) + "); }",
        "too big for memory: with 'f'");
    assertRefused(
        "struct { int a[6]; } x, y; void f(void) {" + "x = y;".repeat(12_000) + "}",
        "too big for memory: with 'f'");
  }

  @Test
  void tooMuchDataIsToldWithWhatIsLargest() {
    assertRefused(
        "int a[10000], b[20000];", "data is too big by 5424 words", "b (20000), a (10000)");
  }

  @Test
  void aFrameThatCannotFitIsRefused() {
    assertRefused(
        "void g(int *); void f(void) { int a[20000], b[20000]; g(a); g(b); }",
        "the local variables of 'f' are too big for memory by 15");
  }

  private static void assertRefused(String program, String... phrases) {
    assertThatThrownBy(() -> Mode.OPTIMISED.compiler().build().compile(Source.of("t.c", program)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll(phrases);
  }

  private static String each(int count, String pattern) {
    return IntStream.range(0, count)
        .mapToObj(i -> pattern.replace("#", Integer.toString(i)))
        .collect(Collectors.joining("\n"));
  }
}
