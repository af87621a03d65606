package dev.plover.samples.lc4.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompileCommandTest {
  @TempDir Path folder;

  @Test
  void writesAssemblyBesideTheSourceThatThenRuns() throws IOException {
    write("src/hello.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", N + ONE); }\n");
    assertThat(Run.of(folder, "lc4", "cc", "-DN=41", "-D", "ONE", "src/hello.c"))
        .isEqualTo(new Run(0, "", ""));
    assertThat(Run.of(folder, "lc4", "run", "src/hello.asm")).isEqualTo(new Run(0, "42", ""));
  }

  @Test
  void looksBesideTheIncluderAndThenInTheFoldersGiven() throws IOException {
    write(
        "src/main.c",
        "#include \"a.h\"\n#include <b.h>\n#include \"../inc/b.h\"\nint n = A + B + C;\n");
    write("src/a.h", "#define A 100\n");
    write("src/c.h", "#error not beside b.h\n");
    write("inc/a.h", "#error not the first\n");
    write("inc/b.h", "#pragma once\n#include \"c.h\"\nenum { B = 20 };\n");
    write("inc/c.h", "#define C 3\n");
    Run run = Run.of(folder, "lc4", "cc", "-Iinc", "-o", "-", "src/main.c");
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).contains(".FILL #123");
  }

  @Test
  void lccEmitsABareMod() throws IOException {
    write("m.c", "int f(int a, int b) { return a % b; }\n");
    assertThat(Run.of(folder, "lcc", "-g", "m.c").status()).isZero();
    assertThat(folder.resolve("m.asm"))
        .content()
        .contains("MOD", ".FILE \"m.c\"", ".LOC 1")
        .doesNotContain("DIV");
    assertThat(Run.of(folder, "lc4", "cc", "-o", "-", "m.c").out()).doesNotContain("MOD");
    assertThat(Run.of(folder, "lc4", "cc", "-O0", "-o", "-", "m.c").out()).contains("R5, #3");
  }

  @Test
  void reportsEveryErrorAndKeepsTheOldFile() throws IOException {
    write("bad.c", "int main(void) {\n  int total;\n  totl = 1;\n  return *total;\n}\n");
    write("bad.asm", "old");
    Run run = Run.of(folder, "lcc", "bad.c");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("bad.c:3:3: error: ", "bad.c:4:10: error: ");
    assertThat(folder.resolve("bad.asm")).hasContent("old");
  }

  @Test
  void refusesWrongUsage() throws IOException {
    write("a.c", "int a;\n");
    assertThat(Run.of(folder, "lc4", "cc", "-o", "a.c", "a.c").status()).isEqualTo(2);
    assertThat(Run.of(folder, "lc4", "cc", "-D", "=1", "a.c").status()).isEqualTo(2);
    assertThat(Run.of(folder, "lc4", "cc", "a.asm").status()).isEqualTo(2);
    assertThat(Run.of(folder, "lc4", "cc", "missing.c").status()).isEqualTo(3);
    assertThat(folder.resolve("a.c")).hasContent("int a;");
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }
}
