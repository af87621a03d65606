package dev.plover.lc4.c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.CompiledC;
import dev.plover.lc4.Lc4;
import java.util.List;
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
