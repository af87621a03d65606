package dev.plover.lc4.link;

import static dev.plover.lc4.link.Finished.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Linker;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinkerTest {
  private static final Linker LINKER = Lc4.linker().build();

  /** Laid out as a course's is: it reserves the upper half of the data for a heap and a stack. */
  private static final Source COURSE_START_UP =
      Source.of(
          "libc.asm",
          """
          .DATA
          .ADDR x4000
          USER_HEAP .BLKW x3000
          USER_STACK .BLKW x1000
          .CODE
          .ADDR x0000
            CONST R6, xFF
            HICONST R6, x7F
            LEA R7, main
            JSRR R7
            LDR R0, R6, #-1
            ADD R0, R0, #1
            TRAP x25
          .DATA
          .ADDR x2000
          STACK_SAVER .FILL #0
          """);

  private static final String TWICE =
      ".FALIGN\ntwice LDR R0, R6, #0\nADD R0, R0, R0\nSTR R0, R6, #-1\nRET\n";

  private static Source c(String text) {
    return Source.of("a.c", text);
  }

  private static Source library(String name) {
    return Lc4.library().stream().filter(file -> file.name().equals(name)).findAny().orElseThrow();
  }

  private static List<String> errors(Source... sources) {
    return catchThrowableOfType(InvalidInputException.class, () -> LINKER.link(sources))
        .diagnostics()
        .stream()
        .filter(diagnostic -> diagnostic.severity() == Diagnostic.Severity.ERROR)
        .map(Diagnostic::toString)
        .toList();
  }

  @Test
  void takesOnlyWhatIsUsed() {
    Program program = LINKER.link(c("#include <stdio.h>\nint main() { return puts(\"hi\"); }"));

    assertThat(run(program).output()).isEqualTo("hi\n");
    assertThat(program.symbols())
        .containsKeys("PUTS", "LC4_PUTC", "HALT")
        .doesNotContainKeys("GETCHAR", "PRINTF", "LC4_GETC", "__HEAP_START");
  }

  @Test
  void prefersTheProgramsOwnDefinitionEvenInsideTheLibrary() {
    Source own =
        c(
            """
            #include <ctype.h>
            #include <lc4libc.h>
            #include <stdio.h>
            int toupper(int c) { return '!'; }
            void lc4_puts(lc4_uint *text) { lc4_putc('?'); }
            int putchar(int c) { lc4_putc(c + 1); return c; }
            int main() { printf("%c%c", toupper('a'), tolower('A')); lc4_puts(0); }
            """);

    assertThat(run(LINKER.link(own)).output()).isEqualTo("\"b?");
  }

  @Test
  void keepsNamesApartFromThoseOfTheLibraryAndTheOperatingSystem() {
    Source clashing =
        c(
            """
            #include <stdio.h>
            int halt = 1, stack_saver = 2, Lc4_putc = 3, Printf = 4, put = 5, os_seed = 6;
            int main() { printf("%d", halt + stack_saver + Lc4_putc + Printf + put + os_seed); }
            """);

    assertThat(run(LINKER.link(clashing)).output()).isEqualTo("21");
  }

  @Test
  void joinsFilesWithTheirStaticAndCommonNames() {
    Source a = c("int n; static int own = 1; int b(void); int main() { n++; return b() + own; }");
    Source b =
        Source.of("sub/a.c", "int n = 10; static int own = 100; int b() { return n + own; }");

    assertThat(run(LINKER.link(a, b, Source.of("c.c", "int n;"))).result()).isEqualTo(112);
  }

  @Test
  void letsCAndAssemblyCallEachOther() {
    Source main = c("int twice(int), size(int); int main() { return twice(size(-21)); }");
    Source helper = Source.of("h.asm", TWICE + ".FALIGN\nSIZE LEA R0, abs\nJMPR R0");

    assertThat(run(LINKER.link(helper, main)).result()).isEqualTo(42);
  }

  @Test
  void takesANameForAnotherSpellingOfItOnlyAsLccDoes() {
    Source main =
        c(
            """
            int Wipe(void), LC4_Putc(int), twice(int), TWICE(int);
            extern int Count;
            int main() { LC4_Putc('a'); return Wipe() + Count + twice(TWICE(1)); }
            """);
    Source other = Source.of("b.c", "int count = 20; int wipe(void) { return 100; }");
    Source helper = Source.of("h.asm", TWICE);
    CCompiler.Builder asLcc = Lc4.compiler().lccCompatible(true);

    Program program = Lc4.linker().compiler(asLcc.build()).build().link(main, other, helper);

    assertThat(run(program)).isEqualTo(new Finished("a", 124));
    assertThat(program.warnings())
        .hasSize(4)
        .extracting(Diagnostic::code)
        .containsOnly("name-case");
    assertThat(errors(main, other, helper)).hasSize(4).anyMatch(error -> error.endsWith("'wipe'?"));
  }

  @Test
  void warnsOfACalledFunctionThatLeavesTheFramePointerChanged() {
    String prologue = ".FALIGN\nf STR R5, R6, #-3\nADD R6, R6, #-3\nADD R5, R6, #0\n";
    Source leaky = Source.of("h.asm", prologue + "TRAP x01\nSTR R5, R6, #1\nRET");
    Source main = c("void f(void); int main() { f(); }");

    assertThat(LINKER.link(main, leaky).warnings())
        .singleElement()
        .asString()
        .startsWith("h.asm:7:1: warning: 'F'");
    assertThat(LINKER.link(c("int main() {}"), leaky).warnings()).isEmpty();
    for (String rest : List.of("LDR R5, R5, #0\nRET", "BR OUT\nRET\nOUT LDR R5, R5, #0\nRET")) {
      assertThat(LINKER.link(main, Source.of("h.asm", prologue + rest)).warnings()).isEmpty();
    }
  }

  @Test
  void fitsCodeAndDataRoundPlacedAssembly() {
    Source placed = Source.of("h.asm", ".ADDR x20\n" + TWICE + ".DATA\n.ADDR x2005\nkept .FILL #7");
    Source main =
        c(
            """
            #include <string.h>
            extern int kept;
            int many[100], twice(int);
            int main() { memset(many, 1, 100); return twice(kept); }
            """);

    assertThat(run(LINKER.link(main, placed)).result()).isEqualTo(14);
  }

  @Test
  void usesOwnStartUpCodeAndItsHeap() {
    Source main = c("#include <stdlib.h>\nint main() { return (int)malloc(10000); }");

    assertThat(run(LINKER.link(main, COURSE_START_UP)).result()).isEqualTo(0x4002);
  }

  @Test
  void runsWithChangedCopiesOfTheBundledFilesInAnyOrder() {
    Source os = library("os.asm");
    Source shouting =
        Source.of("os.asm", os.text().replace("\nTRAP_PUTC\n", "\nTRAP_PUTC\nADD R0, R0, #-16\n"));
    Source main = c("#include <stdio.h>\nint main() { printf(\"%s\", \"qr\"); }");

    assertThat(run(LINKER.link(shouting, main, library("libc.asm"), library("printf.c"))).output())
        .isEqualTo("ab");
  }

  @Test
  void givesCompiledAssemblyWhatItsCWouldGet() {
    String text =
        "#include <stdio.h>\n#include <stdlib.h>\nint main() { printf(\"%d\", div(9, 2).quot); }";
    String assembly = Lc4.compiler().build().compile(c(text)).assembly().text();

    assertThat(run(LINKER.link(Source.of("a.asm", assembly))).output()).isEqualTo("4");
  }

  @Test
  void leavesPlainAssemblyAsItIsWritten() {
    Source plain = Source.of("p.asm", "JMP MAIN\n.FALIGN\nMAIN CONST R0, #5\nHALT TRAP x25");

    assertThat(LINKER.link(plain).toBytes()).isEqualTo(Lc4.assemble(plain).toBytes());
    Source aligned = Source.of("p.asm", ".FALIGN\nJSR MAIN\nTRAP x25\n.FALIGN\nMAIN RET");
    assertThat(LINKER.link(aligned).toBytes()).isEqualTo(Lc4.assemble(aligned).toBytes());
    assertThat(run(LINKER.link(library("os.asm"), plain)).result()).isEqualTo(5);
  }

  @Test
  void sharesLabelsWithAnOperatingSystemThatNeedsThem() {
    Source os =
        Source.of(
            "os.asm",
            library("os.asm").text().replace("CONST R7, #0\n  RTI", "LEA R7, ENTRY\n  RTI"));

    assertThat(run(LINKER.link(os, Source.of("p.asm", "TRAP x25\nENTRY CONST R0, #3\nTRAP x25"))))
        .isEqualTo(new Finished("", 3));
  }

  @Test
  void worksRoundObjectFilesAndUsesTheirLabels() {
    Program helper = Lc4.assemble(Source.of("h.asm", ".ADDR x10\n" + TWICE));
    Program os = Lc4.assemble(library("os.asm"));
    Source main = c("int twice(int); int main() { return twice(4); }");

    Program program = Lc4.linker().object("h.obj", helper).object("os.obj", os).build().link(main);

    assertThat(program.symbols()).doesNotContainKey("HALT");
    assertThat(run(program, helper, os).result()).isEqualTo(8);
  }

  @Test
  void warnsOfAMainThatAnObjectFileNeverCalls() {
    Program old = LINKER.link(c("int main() { return 1; }"));

    Program program =
        Lc4.linker().object("old.obj", old).build().link(c("int main() { return 2; }"));

    assertThat(program.warnings()).singleElement().asString().contains("a.c: warning:", "'main'");
  }

  @Test
  void reportsUndefinedNamesWhereTheyAreUsed() {
    assertThat(
            errors(
                c(
                    "int prinft(char *);\nextern int gone;\nint main() {\n  return prinft(\"\") + gone;\n}"),
                Source.of("h.asm", ".FALIGN\nf JSR nowhere")))
        .containsExactly(
            "a.c:4:10: error: 'prinft' is not defined, by the program or by the library;"
                + " did you mean 'printf'?",
            "a.c:4:23: error: 'gone' is not defined, by the program or by the library;"
                + " define it, or add the file that does",
            "h.asm:2:7: error: 'NOWHERE' is not defined, by the program or by the library;"
                + " define it, or add the file that does");
    assertThat(errors(c("int f() { return 1; }"))).singleElement().asString().contains("'main'");
  }

  @Test
  void reportsInTheCANameThatIsNotWhatItIsTakenFor() {
    Source call = c("int f(void);\nint main() { return f() + 1; }");

    assertThat(errors(call, Source.of("h.asm", "f RET")))
        .singleElement()
        .asString()
        .startsWith("a.c:2:21: error:")
        .contains(".FALIGN");
    for (String other : List.of("f .CONST #4", ".OS\n.FALIGN\nf RET")) {
      assertThat(errors(call, Source.of("h.asm", other)))
          .singleElement()
          .asString()
          .startsWith("a.c:2:21: error:");
    }
    assertThat(errors(c("int main;"))).singleElement().asString().contains("must be a function");
  }

  @Test
  void reportsNamesThatClash() {
    Source a = c("int f() { return 1; }\nint x = 1, v[2], twice;\nint main() { return 0; }");
    Source b =
        Source.of(
            "b.c",
            "int f() { return 2; }\nint x = 2;\nint v[3];\nextern int main;\nint *p = &main;");

    assertThat(errors(a, b, Source.of("h.asm", TWICE)))
        .satisfiesExactly(
            error -> assertThat(error).startsWith("a.c:2:18:").contains("also a label at h.asm:2"),
            error -> assertThat(error).startsWith("b.c:1:5:").contains("already defined at a.c:1"),
            error -> assertThat(error).startsWith("b.c:2:5:").contains("already defined at a.c:2"),
            error -> assertThat(error).startsWith("b.c:3:5:").contains("size of 3 here, but of 2"),
            error -> assertThat(error).startsWith("b.c:5:").contains("is a function at a.c:3"));
  }

  @Test
  void reportsTheErrorsOfEveryFileAtOnce() {
    assertThat(
            errors(c("int main( {"), Source.of("b.c", "int x = y;"), Source.of("h.asm", "ADD R1")))
        .extracting(error -> error.substring(0, error.indexOf(':')))
        .contains("a.c", "b.c", "h.asm");
  }

  @Test
  void saysByHowMuchAProgramIsTooBigAndWhatIsLargest() {
    String data = "int small[320], big[24000], extra[%d]; int main() { return 0; }";

    assertThat(errors(c(data.formatted(25))))
        .containsExactly(
            "a.c: error: the program's data is too big by 25 words: user data (x2000..x7FFF) has"
                + " 24320 free; the largest items are big (24000), small (320), extra (25)");
    assertThat(run(LINKER.link(c("int all[24320]; int main() { return ++all[24319]; }"))).result())
        .isOne();

    String calls = "g(1, 2, 3);".repeat(400);
    String code = "void (*g)(int, int, int); int main() {%s} void f() {%s%s}";
    assertThat(errors(c(code.formatted(calls, calls, calls))))
        .singleElement()
        .asString()
        .containsPattern("code is too big by \\d+ words.* are f \\(\\d+\\), main \\(\\d+\\)");
  }
}
