package dev.plover.lc4.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.c.Compilation;
import dev.plover.lc4.c.CompileOptions;
import dev.plover.lc4.c.CompiledUnit;
import dev.plover.lc4.link.Finished;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundledLibraryTest {
  private static String resource(String name) throws IOException {
    try (InputStream in = BundledLibraryTest.class.getResourceAsStream("/library/" + name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static Finished run(String keys, String text) {
    // Some programs try what the library makes of a wrong format.
    CCompiler compiler = Lc4.compiler().warnings("-Wno-format").build();
    Program program = Lc4.linker().compiler(compiler).build().link(Source.of("t.c", text));
    assertThat(program.warnings()).isEmpty();
    return Finished.run(keys, program);
  }

  /** The expected output of all but heap.c is what gcc and glibc print. */
  @ParameterizedTest
  @ValueSource(strings = {"formatting", "scanning", "strings", "sorting", "heap"})
  void printsWhatIsExpected(String name) throws IOException {
    assertThat(run("", resource(name + ".c")).output()).isEqualTo(resource(name + ".out"));
  }

  @Test
  void readsTheKeyboardNoFurtherThanItMust() {
    String text =
        """
        #include <stdio.h>
        int main(void) {
          int a, b;
          char line[5];
          scanf("%d%d", &a, &b);
          printf("%d[%c]", a + b, getchar());
          while (fgets(line, sizeof line, stdin)) printf("<%s>", line);
          clearerr(stdin);
          printf("(%s)", gets(line));
          fscanf(stdin, "%c", line);
          return line[0];
        }
        """;

    assertThat(run("3\n-10;abcdef\ng\4hi\n!", text))
        .isEqualTo(new Finished("-7[;]<abcd><ef\n><g>(hi)", '!'));
  }

  @Test
  void keepsTheEndOfInputForEveryFunction() {
    String text =
        """
        #include <stdio.h>
        int main(void) {
          int n, sum = 0;
          char line[9];
          printf("%d ", feof(stdin));
          while (scanf("%d\\n", &n) != EOF) sum += n;
          printf("%d %d%d%d ", sum, feof(stdin), feof(stdout), ferror(stdin));
          printf("%d %d %d ", getchar(), !gets(line), !fgets(line, 9, stdin));
          ungetc('u', stdin);
          ungetc(EOF, stdin);
          printf("%d", feof(stdin));
          putchar(getc(stdin));
          printf("%d ", fscanf(stdin, "%s", line));
          clearerr(stdin);
          printf("%d", feof(stdin));
          return fgetc(stdin);
        }
        """;

    assertThat(run("1\n2\n\4!", text)).isEqualTo(new Finished("0 3 100 -1 1 1 0u-1 0", '!'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          printf("ab%n %s %d", &a, "cd", 5); printf(" %d", a)                | ab cd 5 2
          snprintf(s, 2, "%4d%hn", 1, &a); printf("%d", a)                   | 4
          c = sscanf(" 12  x", "%d%n %*n%*c%n", &c, &a, &b); printf("%d%d%d", a, b, c) | 361
          c = sscanf("", "%n", &a); printf("%d%d", a, c)                     | 00
          printf("%f %d %5.2Lf %d % g %d", 1, 2, 3, 4, 5, 6)                 | %f 2 %5.2Lf 4 % g 6
          printf("%b %d %*q %jd", 1, 2, 3, 4, 5)                             | %b 2 %*q 5
          printf("5%! 9% wrong %d%", 1)                                      | 5%! 9% wrong 1%
          """)
  void givesEachConversionItsOwnArgument(String statements, String output) {
    String text =
        "#include <stdio.h>\nint a = 9, b, c; char s[2];\nint main(void) { " + statements + "; }";

    assertThat(Finished.run(Lc4.linker().build().link(Source.of("t.c", text))).output())
        .isEqualTo(output);
  }

  @Test
  void haltsWithTheStatusInR0() {
    assertThat(run("", "int main(int argc, char **argv) { return argc + !argv[0]; }").result())
        .isEqualTo(1);
    assertThat(run("", "#include <stdlib.h>\nint main() { exit(-3); }").result()).isEqualTo(-3);
    assertThat(run("", "#include <assert.h>\nint main() { assert(1 > 2); }"))
        .isEqualTo(new Finished("t.c:2: assertion failed: 1 > 2\n", 134));
  }

  @Test
  void limitsNumbersThatDoNotFitAWord() {
    String text =
        """
        #include <limits.h>
        #include <stdio.h>
        #include <stdlib.h>
        int main(void) {
          printf("%d %d %u %d %p %f", atoi("32768"), atoi("-99999"), strtoul("65536", 0, 0), INT_MIN,
                 (void *)0x2000);
        }
        """;

    assertThat(run("", text).output()).isEqualTo("32767 -32768 65535 -32768 0x2000 %f");
  }

  @Test
  void spreadsRandomNumbersEvenlyAndRepeatsThemForASeed() {
    String text =
        """
        #include <stdio.h>
        #include <stdlib.h>
        int low[8], high[8], first[8];
        int main(void) {
          int unseeded = rand();
          for (int i = 0; i < 4000; i++) low[rand() % 8]++, high[rand() / 4096]++;
          for (int seed = 0; seed < 4000; seed++) srand(seed), first[rand() % 8]++;
          for (int i = 0; i < 8; i++) printf("%d %d %d ", low[i], high[i], first[i]);
          srand(1);
          return rand() == unseeded;
        }
        """;

    Finished finished = run("", text);

    assertThat(finished.result()).isOne();
    assertThat(finished.output().split(" "))
        .hasSize(24)
        .allSatisfy(count -> assertThat(Integer.parseInt(count)).isBetween(420, 580));
  }

  @Test
  void indexesExactlyTheFunctionsThatItsFilesDefine() {
    CompileOptions options =
        CompileOptions.of(Lc4.compiler().warnings("-Wno-unused-parameter").build());
    Map<String, String> defined = new HashMap<>();
    for (Source file : Lc4.library()) {
      if (file.name().endsWith(".c")) {
        CompiledUnit unit = new Compilation().compile(file, options);
        assertThat(unit.warnings()).isEmpty();
        unit.defined().forEach(name -> defined.put(name.name(), "lc4-library/" + file.name()));
      }
    }

    Map<String, String> indexed = new HashMap<>();
    BundledLibrary.functions().forEach((name, file) -> indexed.put(name, file.name()));
    assertThat(indexed).isEqualTo(defined);
  }

  @Test
  void linksEveryFunctionThatItsHeadersDeclareAllAtOnce() {
    Pattern prototype = Pattern.compile("(?m)^[a-z][\\w ]+[ *](\\w+)\\(");
    StringBuilder text = new StringBuilder();
    List<String> declared = new ArrayList<>();
    for (Source file : Lc4.library()) {
      if (file.name().endsWith(".h")) {
        text.append("#include <").append(file.name()).append(">\n");
        prototype.matcher(file.text()).results().forEach(found -> declared.add(found.group(1)));
      }
    }
    text.append("void *all[] = {(void *)").append(String.join(", (void *)", declared));

    assertThat(declared).containsAll(BundledLibrary.functions().keySet());
    assertThat(run("", text + "};\nint main(void) { return sizeof all; }").result())
        .isEqualTo(declared.size());
  }
}
