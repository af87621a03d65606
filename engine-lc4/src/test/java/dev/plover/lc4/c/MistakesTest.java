package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.CompiledC;
import dev.plover.lc4.Lc4;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A beginner's mistake gets one message, which names its cause. In each program, {@code @} marks
 * where the message must point and {@code ¶} ends a line.
 */
class MistakesTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          typedef struct { @node *next; } node;                    => 'node' is not a type
          struct node { int v; }; @node *head;                     => did you mean 'struct node'?
          struct node { int v; }; int f(@node *p) { return p->v; } => did you mean 'struct node'?
          enum day { MON }; void f(void) { @day d; d = MON; }      => did you mean 'enum day'?
          void f(void) { @string s = "a"; s[0] = 0; }              => 'string' is not a type
          @uint16_t word;                                          => include <stdint.h>
          void f(int n, int a[@n]) { a[0] = 1; }                   => variable-length arrays
          void f(int n) { int a[@n]; a[0] = 1; }                   => variable-length arrays
          int f(int a, int @a);                                    => 'a' is already declared
          int f(int a) { int @a; return a; }                       => 'a' is already declared
          typedef int F(void); F @f { return 1; }                  => its own list of parameters
          int f(int a); @{ return a; }                             => a stray ';'
          int a[3]; @a[0] = 1;                                     => must be inside a function
          int n; @n++;                                             => must be inside a function
          void f(void) { } @return 0;                              => a '}' too many
          enum e { A @B };                                         => expected ',' or '}'
          struct s { int a; } ¶ @int f(void);                      => is a ';' missing
          struct s { struct s @inner; };                           => whose size is not known
          struct s { int a; } v; int f(void) { return v@->a; }     => use '.'
          struct s { int a; } v, w; int f(void) { return v @== w; }=> cannot be applied
          struct s { int b; } v = {.@a = 1};                       => no member 'a'
          `#define N = 10 ¶ int a[@N];`                            => (in the macro 'N')
          `#define SQ (x) x*x ¶ int f(void) { return @SQ(2); }`    => (in the macro 'SQ')
          int a[2] = {1, 2, @3};                                   => more initialisers
          int f(void) { int n = 5@ ¶ return n; }                   => expected ';' after '5'
          char *s = @“hi”;                                         => use a straight quote
          int n = @1.5;                                            => floating point
          `#include @<math.h>`                                      => LC4 has no floating point
          `#include @<time.h>`                                      => lc4_get_seed()
          @uint8_t byte;                                           => use int16_t or uint16_t
          int n, *p; void f(void) { p @= n; }                      => put '&' before it
          char c = @"a";                                           => single quotes one character
          @_Static_assert(sizeof(int) == 4, "needs " "32 bits");   => fails: needs 32 bits
          void f(int n) { _Static_assert(@n, "n"); }               => must be an integer constant
          struct s { @static_assert(0); int a; };                  => the static assertion fails
          int n @__attribute__(unused);                            => double parentheses
          int n, *p = (int[]){@n};                                 => must be constant
          struct s; void f(void) { (struct s)@{1}; }               => whose size is not known
          enum e { A }; enum @e { B };                             => already defined
          int f(void) { return @({ 1; }); }                        => not supported
          int f(void) { return @_Generic(1, int: 2); }             => not supported
          int f(void) { extern int @f; return 1; }                 => conflicting types
          int n = @0b12;                                           => not a valid number
          int n = @2nd_level;                                      => not a valid number
          int n = @09;                                             => octal
          """)
  void isRefusedOnce(String marked, String cause) {
    InvalidInputException refusal =
        catchThrowableOfType(InvalidInputException.class, () -> compile(marked));
    assertOnly(refusal.diagnostics(), marked, cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          void f(void) { @printf("hi"); } => include <stdio.h>
          typedef struct { int a; } T; struct s { @T; int b; }; => declares nothing
          int minute = 60 @* 1000;        => 60000, does not fit in a 16-bit int, and becomes -5536
          char *path = @"C:\\users";      => is not an escape sequence
          """)
  void isWarnedOfOnce(String marked, String cause) {
    assertOnly(compile(marked).warnings(), marked, cause);
  }

  @Test
  void saysThatThereAreNoFilesAndSuggestsNoCast() {
    assertThatThrownBy(
            () -> compile("#include <stdio.h>¶void f(void) { FILE *in = fopen(\"a\", \"r\"); }"))
        .hasMessageContaining("LC4 has no files")
        .hasMessageNotContaining("cast");
  }

  @Test
  void namesThePlaceThatALineDirectiveSetAndQuotesTheRealLine() {
    InvalidInputException refusal =
        catchThrowableOfType(
            InvalidInputException.class,
            () ->
                compile(
                    "int a = x;¶#line 100 \"grammar.y\"¶¶int b = y;¶#line 7¶int c = z;¶# 3 \"cpp.c\" 1¶int d = w;"));

    assertThat(refusal.diagnostics())
        .extracting(
            each -> each.sourceName() + ":" + each.line() + " " + each.sourceLine().orElseThrow())
        .containsExactlyInAnyOrder(
            "t.c:1 int a = x;",
            "grammar.y:101 int b = y;",
            "grammar.y:7 int c = z;",
            "cpp.c:3 int d = w;");
  }

  @Test
  void countsTheErrorsThatAreNotShownInALinkToo() {
    Source source = Source.of("t.c", "int main(void) {\n" + "break;\n".repeat(150) + "}");

    assertThat(
            catchThrowableOfType(InvalidInputException.class, () -> Mode.OPTIMISED.link(source))
                .diagnostics())
        .hasSize(101)
        .last()
        .extracting(Diagnostic::message)
        .isEqualTo("50 more not shown");
  }

  @Test
  void letsAProgramKeepTheNewWordsAsItsOwnNames() {
    assertThat(
            Mode.OPTIMISED.resultOf(
                """
                #include <assert.h>
                #include <stdlib.h>
                int errno = 3;
                void static_assert(int n) { errno += n; }
                int main(void) { static_assert(4); atoi("99999"); return errno; }
                """))
        .isEqualTo(7);
  }

  private static CompiledC compile(String marked) {
    return Lc4.compiler()
        .build()
        .compile(Source.of("t.c", marked.replace("@", "").replace('¶', '\n')));
  }

  private static void assertOnly(List<Diagnostic> found, String marked, String cause) {
    String[] lines = marked.substring(0, marked.indexOf('@')).split("¶", -1);
    String place = "t.c:" + lines.length + ":" + (lines[lines.length - 1].length() + 1) + ":";
    assertThat(found).singleElement().asString().startsWith(place).contains(cause);
  }
}
