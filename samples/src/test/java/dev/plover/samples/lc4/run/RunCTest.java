package dev.plover.samples.lc4.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code lc4 run} on C, and {@code lc4 library}. */
class RunCTest {
  @TempDir Path directory;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(directory.resolve(name).getParent());
    Files.writeString(directory.resolve(name), text);
  }

  private Run plover(String command) {
    return Run.of(directory, command.split(" "));
  }

  @Test
  void linksCAssemblyAndObjectFiles() throws IOException {
    write(
        "src/main.c",
        """
        #include <stdio.h>
        #include <far.h>
        #include "near.h"
        int main(void) { printf("%d %d\\n", sum(one(), two()), NEAR + FAR + GIVEN); }
        """);
    write("src/near.h", "#define NEAR 100\nint sum(int, int), one(void), two(void);");
    write("include/far.h", "#define FAR 20");
    write("sum.c", "int sum(int a, int b) { return a + b; }");
    write("one.asm", ".FALIGN\none CONST R0, #1\nSTR R0, R6, #-1\nRET");
    write("two.asm", ".ADDR x100\ntwo CONST R0, #2\nSTR R0, R6, #-1\nRET");
    plover("lc4 as two.asm");

    assertThat(plover("lc4 run src/main.c src/near.h").err()).contains("near.h is a header");

    for (String options : new String[] {"-g", "-O0"}) {
      assertThat(
              plover("lc4 run -I include -D GIVEN=3 two.obj src/main.c one.asm sum.c " + options))
          .isEqualTo(new Run(0, "3 123\n", ""));
    }
  }

  @Test
  void takesGccsWarningOptionsInEveryCommandThatCompiles() throws IOException {
    write("w.c", "int main(void) { int spare; return 0; }");

    for (String command : new String[] {"lc4 run", "lc4 cc", "lcc", "lc4 sim -t"}) {
      assertThat(plover(command + " -Wall -Wextra w.c").err()).contains("[-Wunused-variable]");
      assertThat(plover(command + " -w w.c").err()).isEmpty();
      assertThat(plover(command + " -Werror -Wno-unused-variable w.c").err()).isEmpty();
      assertThat(plover(command + " -Werror w.c").status()).isEqualTo(3);
      assertThat(plover(command + " -Wno-such w.c").status()).isEqualTo(2);
    }
  }

  @Test
  void takesRemaindersAsLccDoesOnlyWhenAsked() throws IOException {
    write("mod.c", "#include <stdio.h>\nint n = -7;\nint main() { printf(\"%d\", n % 10); }");
    plover("lc4 library lib");

    assertThat(plover("lc4 run mod.c")).isEqualTo(new Run(0, "-7", ""));
    assertThat(plover("lc4 run --lcc mod.c lib/libc.asm")).isEqualTo(new Run(0, "9", ""));
    assertThat(plover("lc4 run mod.c lib/libc.asm").err())
        .containsOnlyOnce("note:")
        .contains("--lcc");
  }

  @Test
  void stopsAtTheEndOfStartUpCodeThatDoesNotHalt() throws IOException {
    write("once.c", "#include <stdio.h>\nint main(void) { puts(\"once\"); }");
    write("start.asm", ".ADDR x0\nUSER_START CONST R6, #0\nHICONST R6, x70\nJSR main\nEND");

    assertThat(plover("lc4 run once.c start.asm --max-steps 9999"))
        .isEqualTo(new Run(0, "once\n", ""));
  }

  @Test
  void namesTheLineOfAnErrorAndOfAFault() throws IOException {
    write("gone.c", "int gone(void);\nint main(void) { return gone(); }");
    write("null.c", "int *p;\nint main(void) {\n  return *p;\n}");

    Run undefined = plover("lc4 run gone.c");
    assertThat(undefined.status()).isEqualTo(3);
    assertThat(undefined.err()).startsWith("gone.c:2:25: error: 'gone' is not defined");
    Run fault = plover("lc4 run null.c");
    assertThat(fault.status()).isEqualTo(4);
    assertThat(fault.err()).contains("null.c:3");
  }

  @Test
  void runsWithAChangedCopyOfTheLibraryAndNeverLosesIt() throws IOException {
    write("hello.c", "#include <stdio.h>\nint main(void) { puts(\"hello\"); }");
    assertThat(plover("lc4 library lib").out()).contains("os.asm", "libc.asm", "printf.c");
    assertThat(plover("lc4 library lib").status()).isZero();
    Path stdio = directory.resolve("lib/stdio.c");
    Files.writeString(stdio, Files.readString(stdio).replace("putchar('\\n')", "putchar('!')"));
    Files.delete(directory.resolve("lib/sort.c"));

    Run refused = plover("lc4 library lib");
    assertThat(refused.status()).isEqualTo(3);
    assertThat(refused.err()).contains("stdio.c: error:", "--force");
    assertThat(directory.resolve("lib/sort.c")).doesNotExist();
    assertThat(plover("lc4 run hello.c lib/stdio.c").out()).isEqualTo("hello!");

    assertThat(plover("lc4 library --force lib").status()).isZero();
    assertThat(plover("lc4 run hello.c lib/stdio.c").out()).isEqualTo("hello\n");
  }

  @Test
  void refusesAFolderThatIsAFile() throws IOException {
    write("lib", "mine");

    assertThat(plover("lc4 library lib"))
        .isEqualTo(
            new Run(3, "", "lib: error: cannot create it: a file of that name is in the way\n"));
  }
}
