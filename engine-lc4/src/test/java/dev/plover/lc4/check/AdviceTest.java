package dev.plover.lc4.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.lc4.Lc4;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a beginner is told to do about a finding, and sees when looking around at it. */
class AdviceTest {
  private static final String HALF_SET =
      """
      #include <stdio.h>
      int main(void) {
        int n, zero = 0, none[9];
        char word[3], whole[4];
        struct { int a : 4, b : 4; } bits;
        word[0] = whole[0] = 'a';
        whole[1] = 0;
        bits.a = 1;
        return puts(word);
      }
      """;

  private static CheckedRun run(String name, String text) {
    return CheckedRun.of(CheckedRun.build(List.of(Source.of(name, text))));
  }

  @Test
  void stringWithoutATerminator() {
    assertThat(run("s.c", HALF_SET).outcome()).endsWith("End a string in it with '\\0'.");
  }

  @Test
  void blockOfThePointersOwnSize() {
    String source =
        """
        #include <stdlib.h>
        int main(void) { struct { int a, b; } *p = malloc(sizeof(p)); return p->b = 0; }
        """;

    assertThat(run("p.c", source).outcome()).contains("sizeof(*p)");
  }

  @Test
  void stackPointerThatWasNeverSet() {
    assertThat(run("push.asm", "CONST R0, #1\nSTR R0, R6, #-1").outcome()).contains("HICONST R6");
  }

  @Test
  void missingResultIsSaidOnce() {
    Lc4Machine machine = Lc4.machine().check(true).build();
    machine.load(CheckedRun.build(List.of(Source.of("f.c", "int f(void) {\n}\nint main() {}"))));

    Finding finding = Lc4.caller(machine).build().function("f").unsetResult().orElseThrow();

    assertThat(finding.report()).startsWith("f.c:2: ").containsOnlyOnce("without a result");
    assertThat(finding.origin()).hasValue(finding.location());
  }

  @Test
  void debuggerShowsWhatWasNeverSet() {
    Lc4Machine.Builder allowingUnset =
        Lc4.machine().checks(EnumSet.complementOf(EnumSet.of(Finding.Kind.UNSET_VALUE)));

    assertThat(localsBeforePrinting(Lc4.machine().check(true)))
        .containsExactly(
            "n = <never set>",
            "zero = 0",
            "none = <never set>",
            "word = {'a', <never set>, <never set>}",
            "whole = \"a\"",
            "bits = {a = 1, b = <never set>}");
    assertThat(localsBeforePrinting(allowingUnset)).noneMatch(line -> line.contains("never set"));
  }

  private static List<String> localsBeforePrinting(Lc4Machine.Builder builder) {
    Lc4Machine machine = builder.build();
    machine.load(CheckedRun.build(List.of(Source.of("s.c", HALF_SET))));
    Lc4Debugger debugger = Lc4.debugger(machine);
    debugger.breakAt("s.c:9");
    debugger.resume().run(100_000);
    return debugger.frames().get(0).locals().stream().map(Object::toString).toList();
  }
}
