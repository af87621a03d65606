package dev.plover.lc4.link;

import static dev.plover.lc4.link.Finished.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Linker;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.runtime.BundledLibrary;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WithholdingTest {
  private static Linker without(String... functions) {
    return SourceLinker.builder().withhold(List.of(functions)).build();
  }

  private static Source c(String text) {
    return Source.of("a.c", "#include <ctype.h>\n#include <stdio.h>\n#include <stdlib.h>\n" + text);
  }

  private static List<String> codes(Linker linker, Source... sources) {
    return catchThrowableOfType(InvalidInputException.class, () -> linker.link(sources))
        .diagnostics()
        .stream()
        .map(Diagnostic::code)
        .toList();
  }

  @Test
  void refusesAUseFromCOrAssemblyThoughTheLibraryHasTakenItsCopy() {
    Source main = c("int main(void) { return toupper('a') + islower('a'); }");
    Source helper = Source.of("h.asm", ".FALIGN\nf JSR putchar\nJSR __library_islower");

    assertThat(codes(without("islower", "PUTCHAR", "no_such"), main, helper))
        .containsExactly("withheld-function", "withheld-function", "undefined-symbol");
  }

  @Test
  void keepsTheLibraryWorkingWithoutGivingTheNamesAway() {
    List<String> rest = new ArrayList<>(BundledLibrary.functions().keySet());
    rest.addAll(BundledLibrary.routines().keySet());
    rest.removeAll(List.of("printf", "atoi", "calloc", "exit"));
    Source main = c("int main(void) { printf(\"%d\", atoi(\" 42\")); exit(!calloc(2, 2)); }");

    Program program = SourceLinker.builder().withhold(rest).build().link(main);

    assertThat(run(program)).isEqualTo(new Finished("42", 0));
    assertThat(program.symbols()).doesNotContainKeys("PUTCHAR", "LC4_PUTC", "ISSPACE", "MALLOC");
  }

  @Test
  void keepsTheProgramsOwnDefinitionOutOfTheLibrary() {
    Source own = Source.of("b.c", "int islower(int c) { return 0; }");
    Source main = c("int main(void) { putchar(toupper('a')); return islower('a'); }");

    assertThat(run(without("islower").link(main, own))).isEqualTo(new Finished("A", 0));
    assertThat(run(without().link(main, own))).isEqualTo(new Finished("a", 0));
  }

  @Test
  void leavesOutTheOperatingSystem() {
    Source[] files = {c("int main(void) { return puts(\"\"); }"), Source.of("os.asm", "")};

    assertThat(Lc4.linker().build().link(files).symbols()).containsKey("TRAP_PUTS");
    assertThat(SourceLinker.builder().bundledOs(false).build().link(files).symbols().values())
        .allMatch(address -> address < 0x8000);
  }
}
