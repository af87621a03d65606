package dev.plover.lc4.debug;

import static dev.plover.lc4.debug.Debugging.complete;
import static dev.plover.lc4.debug.Debugging.debugC;
import static dev.plover.lc4.debug.Debugging.functions;
import static dev.plover.lc4.debug.Debugging.line;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.plover.api.Source;
import dev.plover.api.lc4.Fault;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.support.ListView;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompiledCodeTest {
  private static final String FACTORIALS =
      """
      int total;
      int fact(int n) {
        if (n < 2)
          return 1;
        return n * fact(n - 1);
      }
      int main(void) {
        int i;
        for (i = 1; i < 4; i++) {
          total += fact(i);
        }
        *(int *) total = 7;
        return 0;
      }
      """;

  private static final String EVERY_KIND_OF_CALL =
      """
      #include <stdio.h>
      #include <stdlib.h>
      int a[6] = {5, 2, 9, 1, 7, 3};
      int compare(const void *x, const void *y) { return *(int *) x - *(int *) y; }
      int pick(int n) {
        int big[40];
        big[n] = n;
        switch (n) {
          case 0: return 1;
          case 1: return pick(0) + big[1];
          case 2: return pick(1) * 2;
          case 3: putchar('x'); break;
          case 4: return pick(3) - pick(2);
          case 5: return n / pick(2);
        }
        return 0;
      }
      int main(void) {
        int i;
        qsort(a, 6, sizeof a[0], compare);
        for (i = 0; i < 6; i++) printf("%d ", pick(i) + a[i]);
        return 0;
      }
      """;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void stepsByLineIntoCallsOrOverThem(boolean optimize) {
    Lc4Debugger debugger = debugC(FACTORIALS, optimize);
    debugger.addBreakpoint("p.c:10");
    complete(debugger.resume());
    debugger.removeBreakpoint("p.c:10");

    List<Integer> lines = new ArrayList<>();
    do {
      complete(debugger.stepLine());
      lines.add(line(debugger));
    } while (line(debugger) != 9);
    assertThat(lines).containsSubsequence(3, 4, 9).doesNotContain(5, 12);

    lines.clear();
    while (line(debugger) != 12) {
      complete(debugger.nextLine());
      lines.add(line(debugger));
    }
    assertThat(lines).containsExactly(10, 9, 10, 9, 12);
    assertThat(debugger.evaluate("[total]")).isEqualTo(9);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void finishesOneLevelOfARecursion(boolean optimize) {
    Lc4Debugger debugger = debugC(FACTORIALS, optimize);
    debugger.addBreakpoint("p.c:4", "[total] == 3");
    complete(debugger.resume());
    assertThat(functions(debugger)).startsWith("FACT", "FACT", "FACT", "MAIN");

    complete(debugger.finish());
    assertThat(functions(debugger)).startsWith("FACT", "FACT", "MAIN");
    assertThat(line(debugger)).isEqualTo(5);
  }

  @Test
  void namesTheLineOfAFault() {
    Lc4Debugger debugger = debugC(FACTORIALS, true);
    Fault fault = complete(debugger.resume()).fault().orElseThrow();
    assertThat(debugger.explain(fault)).contains("store to x0009", "<main+", "src/p.c:12");
  }

  @Test
  void recognizesEndlessRecursion() {
    Lc4Debugger debugger = debugC(FACTORIALS.replace("n < 2", "n == 2"), true);
    String explanation = debugger.explain(complete(debugger.resume()).fault().orElseThrow());
    assertThat(explanation).contains("the stack has outgrown", " times)", "<main+");
    assertThat(explanation.lines()).hasSizeLessThan(10);
  }

  @Test
  void stepsThroughTheBundledLibraryWithoutStopping() {
    Lc4Debugger debugger = debugC(EVERY_KIND_OF_CALL, true);
    debugger.addBreakpoint("p.c:20");
    complete(debugger.resume());
    complete(debugger.stepLine());
    assertThat(functions(debugger)).startsWith("COMPARE").contains("QSORT", "MAIN");
  }

  /** A debugger that has watched every call is the oracle for one that sees only the state. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void unwindsTheStackFromAnyInstruction(boolean optimize) {
    Lc4Debugger debugger = debugC(EVERY_KIND_OF_CALL, optimize);
    Lc4Machine machine = debugger.machine();
    debugger.addBreakpoint("main");
    complete(debugger.resume());
    FunctionTable functions = CodeMap.of(Machine.from(machine)).functions();
    CallTracker calls = new CallTracker(Unwinder.calls(machine, functions));
    machine.addObserver(calls);

    while (calls.depth() > 0) {
      assertThat(Lists.reverse(Unwinder.calls(machine, functions)))
          .as(() -> "at " + Lc4.debugger(machine).backtrace().get(0))
          .extracting(CallSite::address)
          .isEqualTo(new ListView<>(calls.depth(), calls.stack()::siteAt));
      machine.run(1);
    }
    assertThat(machine.instructions()).isGreaterThan(2_000);
  }

  /** As lcc writes them: one .FILE, and a last .LOC that stays in force through the library. */
  @Test
  void passesThroughALibraryThatInheritedTheLastLine() {
    Source compiled =
        Source.of("p.asm", ".FILE \"p.c\"\n.LOC 4\nMAIN JSR HELP\n.LOC 5\nNOP\n.LOC 6\nTRAP x25");
    Source library = Source.of("lib.asm", ".FALIGN\nHELP ADD R1, R1, #1\nRET");
    Lc4Machine machine = Lc4.machine().build();
    machine.load(Lc4.read("p.obj", Lc4.assemble(compiled, library).toBytes()));
    Lc4Debugger debugger = Lc4.debugger(machine);

    for (int expected : new int[] {4, 5, 6}) {
      complete(debugger.stepLine());
      assertThat(debugger.backtrace().get(0).sourceLine())
          .contains(new SourceLine("p.c", expected));
    }
    assertThat(debugger.addBreakpoint("p.c:6")).containsExactly(2);
  }
}
