package dev.plover.lc4.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Machine.Backend;
import dev.plover.api.lc4.Pause;
import dev.plover.api.lc4.Pause.Reason;
import dev.plover.lc4.Lc4;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The homework's flow: C compiled with -g, then assembled and loaded at the prompt. */
class DebuggingCTest {
  private static final String C =
      """
      struct pt { int x, y; };
      struct pt origin = {3, 4};
      int scores[3] = {1, 2, 3}, xa = 5, i;
      static int hidden = 9;
      void beep(void);
      int f(struct pt *p, int n) {
        int total = 0, i;
        for (i = 0; i < n; i++)
          total += p->x * scores[i];
        return total + hidden;
      }
      int main(void) {
        char mark = '#';
        beep();
        scores[2] = f(&origin, 3);
        return mark;
      }
      """;

  private static final String START =
      """
      .CODE
      .ADDR x0000
            CONST R6, #-1
            HICONST R6, x7F
            JSR main
            TRAP x01
      .FALIGN
      beep  STR R7, R6, #-1
            TRAP x00
            LDR R7, R6, #-1
            RET
      .DATA
      .ADDR x2000
      """;

  private static final String OS =
      """
      .OS
      .CODE
      .ADDR x8000
            JMP BEEP
            CONST R0, #-2
            CONST R1, #0
            STR R1, R0, #0
      .ADDR x8200
            CONST R7, #0
            RTI
      BEEP  CONST R1, #7
            RTI
      """;

  private static final String COMPILED =
      Lc4.compiler()
          .debug(true)
          .lccCompatible(true)
          .build()
          .compile(Source.of("p.c", C))
          .assembly()
          .text();

  private final List<Pause> pauses = new ArrayList<>();
  private final Session session =
      new Session(
          new MemoryFiles()
              .with("p.c", C)
              .with("p.asm", COMPILED)
              .with("start.asm", START)
              .with("os.asm", OS),
          Backend.JIT,
          builder -> builder.pauses(pauses::add));

  DebuggingCTest() {
    session.script("as os os", "as p start p", "ld os", "ld p");
  }

  @Test
  void takesAssignmentsAsCWritesThem() {
    assertThat(session.typed("set xa = 6;", "set xa *= 1 + 2;", "set origin.y-=1", "show xa;"))
        .containsExactly("xa = 6", "xa = 18", "origin.y = 3", "xa = 18");
  }

  @Test
  void saysWhatToWriteInsteadOfAnArrowOrABareLineNumber() {
    assertThat(session.typed("show origin->x"))
        .singleElement()
        .asString()
        .endsWith("use . instead of ->");

    session.typed("break 9");
    assertThat(session.notes)
        .containsExactly("9 is read as an address; for a line, write 'break FILE:9'");
  }

  @Test
  void showsAndSetsVariablesInTheChosenFrame() {
    session.typed("break p.c:9 when i == 2 && p->y != '#' # a comment", "c");
    assertThat(session.typed("locals", "show *p", "show hidden"))
        .endsWith("n = 3", "total = 9", "i = 2", "*p = {x = 3, y = 4}", "hidden = 9");
    assertThat(session.typed("up", "locals", "show i")).endsWith("mark = '#'", "i = 0");
    assertThat(session.simulator.selectedFrame()).isOne();
    assertThat(session.typed("set mark = 'a'", "down", "set var total = n * 2", "set n 1"))
        .contains("mark = 'a'", "total = 6", "n = 1");

    session.typed("up", "step");
    assertThat(session.simulator.selectedFrame()).isZero();
    assertThat(session.simulator.failures()).isZero();
    assertThat(session.typed("down", "frame 9")).allMatch(reply -> reply.startsWith("Error: "));
  }

  @Test
  void keepsTheMeaningOfALabelAndSaysWhatElseItCouldBe() {
    session.typed("break p.c:9", "c");
    assertThat(session.typed("print origin").get(0)).startsWith("origin = x20");
    assertThat(session.typed("set i 7", "show i")).endsWith("i = 0");
    assertThat(session.notes).singleElement().asString().contains("'set i = 7'");

    assertThat(session.typed("print xa")).containsExactly("xa = x000A (10)");
    assertThat(session.notes).singleElement().asString().contains("variable", "number x000A");
    assertThat(session.script("set R1 70000"))
        .containsExactly("Register R1 updated to value x1170");
    assertThat(session.notes).singleElement().asString().startsWith("script.txt:1: 70000 does not");
    assertThat(session.typed("print total").get(0)).contains("'show total'");
  }

  @Test
  void displaysWhatIsInScopeAtEachStop() {
    session.typed("break p.c:9", "c", "display total", "display scores[2]");
    assertThat(session.typed("c")).endsWith("total = 3", "scores[2] = 3");
    assertThat(session.typed("break clear p.c:9", "finish"))
        .doesNotContain("total = 3")
        .endsWith("scores[2] = 3");
    session.typed("undisplay 1", "reset");
    assertThat(session.simulator.displays()).containsExactly("scores[2]");
  }

  @Test
  void watchesByName() {
    session.typed("break p.c:8", "c", "break clear p.c:8", "watch total", "watch var scores");
    assertThat(session.typed("break list"))
        .containsExactly("Watchpoint on total", "Watchpoint on scores");
    assertThat(session.typed("c"))
        .anyMatch(reply -> reply.startsWith("Hit watchpoint on total: 0 -> 3,"));
    assertThat(session.typed("watch clear total", "c"))
        .anyMatch(reply -> reply.startsWith("Hit watchpoint on scores[2]: 3 -> 27,"));
  }

  @Test
  void stepsIntoTheUsersOwnAssemblyAndEndsAtTheHalt() {
    session.typed("break p.c:14", "c");
    assertThat(session.typed("sl", "sl", "sl", "sl"))
        .contains("8\tbeep  STR R7, R6, #-1", "11\tBEEP  CONST R1, #7");
    session.typed("c");
    long count = session.simulator.debugger().machine().instructions();
    assertThat(session.typed("nl").get(0)).startsWith("Halted");
    assertThat(session.simulator.debugger().machine().instructions()).isEqualTo(count);
  }

  @Test
  void stepsOverOneLevelOfARecursion() {
    session.files.with(
        "r.asm",
        """
        .OS
        .ADDR x8200
              CONST R0, #3
        DOWN  ADD R6, R6, #-1
              STR R7, R6, #0
              ADD R0, R0, #-1
              BRz OUT
              JSR AGAIN
        OUT   LDR R7, R6, #0
              ADD R6, R6, #1
              RET
        .FALIGN
        AGAIN JMP DOWN
        """);
    session.typed("as r r", "ld r", "set R6 x7000", "step", "step", "step", "step", "step", "next");
    assertThat(session.typed("print R6")).containsExactly("R6 = x6FFF (28671)");
  }

  @Test
  void callsAndRestarts() {
    assertThat(session.typed("call f({2, 0}, 2)", "call TRAP x00(6)"))
        .containsExactly(
            "f({2, 0}, 2) = 15", "argument 1 = {{x = 2, y = 0}}", "TRAP x00(6) = 6", "R1 = 7");
    session.typed("break p.c:16", "c");
    assertThat(session.typed("restart", "show scores")).endsWith("scores = {1, 2, 3}");
    assertThat(session.typed("c", "show scores")).endsWith("scores = {1, 2, 27}");
    assertThat(pauses)
        .extracting(Pause::reason)
        .containsExactly(Reason.ARRIVED, Reason.ARRIVED, Reason.BREAKPOINT, Reason.BREAKPOINT);
  }

  @Test
  void takesACallsArgumentsFromTheChosenFrame() {
    session.typed("break beep", "c", "up");
    assertThat(session.typed("call f(&origin, mark - '\"')"))
        .endsWith("f(&origin, mark - '\"') = 12");
  }

  @Test
  void listsSource() {
    assertThat(session.typed("list p.c:2"))
        .hasSize(7)
        .first()
        .isEqualTo("1\tstruct pt { int x, y; };");
    assertThat(session.typed("list p.c:16 99")).containsExactly("16\t  return mark;", "17\t}");
    assertThat(session.typed("list p.c:18", "list p.c:0", "list q.c:1"))
        .hasSize(3)
        .allMatch(reply -> reply.startsWith("Error: "));
  }

  @Test
  void completesTheNamesOfC() {
    session.typed("break p.c:9", "c");
    assertThat(session.simulator.completions("show to")).containsExactly("total");
  }
}
