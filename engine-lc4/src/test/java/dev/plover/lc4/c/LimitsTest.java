package dev.plover.lc4.c;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.CompiledC;
import dev.plover.lc4.Lc4;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Depth is refused past its limit, and length never becomes depth. */
class LimitsTest {
  static List<Named<IntFunction<String>>> nestings() {
    return List.of(
        named("parentheses", n -> "x = " + nest("(y + ", "x", ")", n) + ";"),
        named(
            "precedence",
            n ->
                "x = "
                    + nest("(y || y && y | y ^ y & y == y < y << y + y * ", "x", ")", n / 10)
                    + ";"),
        named(
            "left operands", n -> "x = " + nest("(", "x", " * y < y == y && y || y)", n / 5) + ";"),
        named("comparisons", n -> "x = x" + " < y".repeat(n) + ";"),
        named("pointer sums", n -> "x = p - p" + " + p - p".repeat(n) + ";"),
        named("conditionals", n -> "x = " + "y > x ? *p : ".repeat(n) + "0;"),
        named("unary operators", n -> "x = " + "-~".repeat(n / 2) + "y;"),
        named("subscripts", n -> "x = " + nest("p[", "y", "]", n) + ";"),
        named(
            "members",
            n -> "struct s { struct s *n; } *s = (void *)p; x = !s" + "->n".repeat(n) + ";"),
        named("compound literals", n -> "x = " + nest("(int){", "y", "}", n) + ";"),
        named("declarators", n -> "int " + nest("(", "z", ")", n) + ";"),
        named("structures", n -> nest("struct { ", "int z;", " } z;", n)),
        named("macros", n -> "\n#define I(v) v\nx = " + nest("I(", "y", ")", n) + ";"),
        named(
            "calls in blocks",
            n -> nest("if (*p) {", "x = " + nest("f(", "x", ", y, p)", n) + ";", "}", n)));
  }

  @ParameterizedTest
  @MethodSource("nestings")
  void compilesNearTheLimitAndRefusesPastIt(IntFunction<String> body) {
    assertThat(compileBody(body.apply(190)).codeWords()).isPositive();
    assertThatThrownBy(() -> compileBody(body.apply(5000)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("nested deeper than the limit of 200");
  }

  @ParameterizedTest
  @MethodSource("nestings")
  void compilesOrSaysThatTheStackIsTooSmall(IntFunction<String> body) throws Exception {
    assertThat(outcomeOnStack(1024, body.apply(190))).isEqualTo("compiled");
    assertThat(outcomeOnStack(256, body.apply(20))).isEqualTo("compiled");
    assertThat(outcomeOnStack(256, body.apply(190)))
        .containsAnyOf("compiled", "nested too deeply for this thread's stack");
  }

  @Test
  void namesThePlaceAtWhichTheStackRanOut() throws Exception {
    String body = nest("if (y) {", "x = " + nest("f(", "x", ", y, p)", 190) + ";", "}", 190);

    assertThat(outcomeOnStack(160, body)).startsWith("t.c:1:").contains("stack of 2 MB");
  }

  private static String outcomeOnStack(int kilobytes, String body) throws Exception {
    FutureTask<String> compile =
        new FutureTask<>(
            () -> {
              try {
                compileBody(body);
                return "compiled";
              } catch (InvalidInputException e) {
                return e.diagnostics().get(0).toString();
              }
            });
    new Thread(null, compile, "small stack", kilobytes * 1024L).start();
    return compile.get();
  }

  static List<Named<String>> chains() {
    return List.of(
        named("sum", "x = y" + " + e()".repeat(20_000) + ";"),
        named("conjunction", "x = y" + " && e()".repeat(10_000) + ";"),
        named("comma", "e(), ".repeat(20_000) + "e();"),
        named("else if", "if (e()) x++; else ".repeat(8000) + ";"),
        named(
            "labels",
            IntStream.range(0, 8000)
                .mapToObj(i -> "l" + i + ": if (e()) goto l" + i / 2 + ";")
                .collect(joining())));
  }

  @ParameterizedTest
  @MethodSource("chains")
  void refusesALongChainOnlyForItsSize(String body) {
    assertThatThrownBy(() -> compileBody(body))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("too big");
  }

  @Test
  void refusesMacrosThatMultiplyWithoutEnd() {
    assertThatThrownBy(() -> compileBody("\n#define D(v) v v v v\n" + nest("D(", ";", ")", 40)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("million tokens");
  }

  @Test
  void refusesAFileThatIncludesItself() {
    Source source = Source.of("self.c", "#include \"self.c\"\n");
    assertThatThrownBy(
            () ->
                Lc4.compiler()
                    .includes((name, angled, includer) -> Optional.of(source))
                    .build()
                    .compile(source))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("includes are nested deeper than the limit of 200");
  }

  private static String nest(String before, String middle, String after, int depth) {
    return before.repeat(depth) + middle + after.repeat(depth);
  }

  private static CompiledC compileBody(String body) {
    return Lc4.compiler()
        .build()
        .compile(
            Source.of("t.c", "int e(void); int f(int x, int y, int *p) {" + body + " return x; }"));
  }
}
