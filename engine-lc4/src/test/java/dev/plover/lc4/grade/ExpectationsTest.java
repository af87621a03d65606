package dev.plover.lc4.grade;

import static dev.plover.api.lc4.Argument.array;
import static dev.plover.api.lc4.Argument.word;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.PartBuilder;
import dev.plover.api.lc4.grading.RunBuilder;
import dev.plover.api.lc4.grading.RunBuilder.Aspect;
import dev.plover.lc4.Lc4;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each thing that a test can require passes a right program, and explains a wrong one. */
class ExpectationsTest {
  private static final String C =
      """
      #include <stdio.h>
      #include <lc4libc.h>
      int table[3];
      int f(int n, int *out) {
        out[1] = n;
        table[2] = table[0] + n;
        printf("one\\ntwo %d", n);
        lc4_draw_square(3, 4, 2, n);
        return n + 1;
      }
      """;

  private static final String OS =
      """
      .OS
      .ADDR x8005
        ADD R1, R0, #1
        RTI
      """;

  static List<Arguments> ofAFunction() {
    return List.of(
        row(
            run -> run.expectResult(65),
            "n + 1",
            "n + 2",
            "the result to be 65 ('A'), but it was 66 ('B')"),
        row(run -> run.expectTruth(true), "n + 1", "0", "to be true (not 0), but it was 0"),
        row(
            run -> run.expectOutput("one\ntwo 64"),
            "two",
            "tWo",
            "first differs at line 2, column 2"),
        row(
            run -> run.expectOutput("one\ntwo 64"),
            "%d\"",
            "%d\\n\"",
            "goes on too long at line 2, column 7"),
        row(
            run -> run.expectOutputContaining("two"),
            "two",
            "2",
            "to contain \"two\", but it was \"one\\n2 64\""),
        row(
            run -> run.expectArray(1, 7, 64),
            "out[1]",
            "out[0]",
            "Argument 2 first differs at index 0"),
        row(
            run -> run.setMemory("table", 5).expectMemory("table+1", 0, 69),
            "[0] + n",
            "[1] + n",
            "table+1 first differs at index 1"),
        row(
            run -> run.expectPixel(4, 5, 64),
            "4, 2",
            "4, 1",
            "column 4 of row 5 to be x0040, but it was x0000"),
        row(
            run -> run.expectInstructionsAtMost(5000),
            "return",
            "while (table[1]++ < 999) {} return",
            "at most 5000"),
        row(run -> run.expectAsSolution(Aspect.RESULT), "n + 1", "n", "to be 65"),
        row(run -> run.expectAsSolution(Aspect.TRUTH), "n + 1", "0", "to be true"),
        row(
            run -> run.expectAsSolution(Aspect.OUTPUT),
            "\\ntwo %d\", n",
            "\"",
            "ends too soon at line 1, column 4"),
        row(run -> run.expectAsSolution(Aspect.ARRAYS), "out[1] = n", "out[1] = 1", "{7, 64}"),
        row(
            run -> run.expectAsSolution(Aspect.SCREEN),
            "4, 2",
            "4, 3",
            "column 5 of row 4 to be x0000, but it was x0040. It is the first of 5"),
        row(
            run -> run.expectMemoryAsSolution("table", 3),
            "table[2]",
            "table[1]",
            "first differs at index 1"),
        row(
            run -> run.expectInstructionsWithin(1.5),
            "return",
            "while (table[1]++ < 999) {} return",
            "Expected at most"));
  }

  private static Arguments row(
      Consumer<RunBuilder> requirement, String right, String wrong, String feedback) {
    return Arguments.of(feedback, requirement, right, wrong);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void ofAFunction(String feedback, Consumer<RunBuilder> requirement, String right, String wrong) {
    Assignment.Builder builder = Lc4.assignment().handIn("f.c").solution(Submissions.of("f.c", C));
    requirement.accept(builder.part("f", 1).test("t").function("f", word(64), array(7, 8)));
    Assignment assignment = builder.build();

    assertThat(assignment.grade(Submissions.of("f.c", C)).score()).isEqualTo(1);
    Grade grade = assignment.grade(Submissions.of("f.c", C.replace(right, wrong)));
    assertThat(grade.score()).isZero();
    assertThat(grade.feedback())
        .contains("Called f(64, {7, 8})", feedback, "f.c -e", "'call f(64, {7, 8})'");
  }

  static List<Arguments> ofATrap() {
    return List.of(
        row(run -> run.expectRegister(1, 8), "#1", "#2", "R1 to be 8, but it was 9"),
        row(run -> run.expectRegisterAsSolution(1), "#1", "#2", "R1 to be 8, but it was 9"),
        row(run -> run.expectKept(0, 2, 5, 6), "RTI", "CONST R2, #0\nRTI", "R2 to be kept"),
        row(run -> run.expectKept(5), "RTI", "CONST R5, #0\nRTI", "R5 to be kept"),
        row(run -> run.setRegister(3, 4).expectRegister(3, 4), "R1, R0", "R3, R0", "with R3 = 4"),
        row(run -> run.expectResult(7), "RTI", "RET", "RTI"),
        row(
            run -> run.expectAsSolution(Aspect.TRACE),
            "R1, R0, #1",
            "R1, R0, #2",
            "instruction 1, at os.asm:3, in field 2: the instruction"),
        row(
            run -> run.maxSteps(900).expectAsSolution(Aspect.TRACE),
            "RTI",
            "L BRnzp L",
            "instruction 2, at os.asm:4"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void ofATrap(String feedback, Consumer<RunBuilder> requirement, String right, String wrong) {
    Assignment.Builder builder =
        Lc4.assignment().handIn("os.asm").solution(Submissions.of("os.asm", OS));
    requirement.accept(builder.part("trap", 1).test("t").trap(5, word(7)));

    Grade grade = Submissions.grade(builder, "os.asm", OS.replace(right, wrong));

    assertThat(grade.score()).isZero();
    assertThat(grade.feedback()).contains("Called TRAP x05(7)", feedback);
  }

  @Test
  void aLiteralTraceIgnoresSpacingAndNamesTheField() {
    Assignment.Builder builder = Lc4.assignment().handIn("os.asm");
    String trace =
        "\n8005  0001001000100001 1 1 000b 1 1 0 0000 0000 \r\n8006\t1000000000000000 0 0 0000 0 0 0 0000 0000";
    PartBuilder part = builder.part("trap", 2);
    part.test("same").trap(5, word(10)).expectTrace(Source.of("a.trace", trace));
    part.test("other").trap(5, word(11)).expectTrace(Source.of("a.trace", trace));

    Grade grade = Submissions.grade(builder, "os.asm", OS);

    assertThat(grade.score()).isEqualTo(1);
    assertThat(grade.feedback())
        .contains("in field 5: the value written to the register", "ADD R1, R0, #1");
  }

  @Test
  void aTraceInAnotherFormatIsRefusedAtItsLine() {
    RunBuilder run = Lc4.assignment().part("p", 1).test("t").program();

    assertThatThrownBy(() -> run.expectTrace(Source.of("a.trace", "\n8200 9E00\n")))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("a.trace:2:1: error: a line of a trace has ten fields");
  }

  @Test
  void aProgramEndsByHaltingAtAPlaceOrByWaiting() {
    Assignment.Builder builder = Lc4.assignment().handIn("p.asm");
    builder.part("halts", 1).test("t").program().input("a").expectOutput("a");
    builder
        .part("reaches", 1)
        .test("t")
        .program()
        .setRegister(2, 6)
        .until("READ")
        .expectRegister(2, 12);
    builder.part("waits", 1).test("t").program().input("a b").untilWaiting().expectOutput("a b");
    String doubling = "CONST R2, #0\nREAD TRAP x04\n";

    assertThat(Submissions.scores(Submissions.grade(builder, "p.asm", doubling + "TRAP x25")))
        .containsExactly(1.0, 0.0, 0.0);
    Grade looping =
        Submissions.grade(builder, "p.asm", "ADD R2, R2, R2\nREAD TRAP x04\nBRnzp READ");
    assertThat(looping.parts().get(1).score() + looping.parts().get(2).score()).isEqualTo(2);
    assertThat(looping.feedback())
        .contains("waited for a key after its input had ended", "-e 'type a' -e continue");
  }

  @Test
  void aScriptTakesKeysAndFailsOnAFalseCheck() {
    Assignment.Builder builder =
        Lc4.assignment()
            .handIn("Echo.asm")
            .given(Submissions.file("os.asm", Lc4.library().get(0).text()));
    Source script =
        Source.of(
            "run.txt",
            "reset\nas os os\nas e echo\nld os\nld e\nbreak set END\ncontinue\ncheck R2 1\n");
    builder.part("p", 1).test("t").script(script).input("k").expectOutput("k");

    assertThat(Submissions.grade(builder, "Echo.asm", "TRAP x04\nCONST R2, #1\nEND NOP").score())
        .isEqualTo(1);
    assertThat(Submissions.grade(builder, "Echo.asm", "TRAP x04\nCONST R2, #2\nEND NOP").feedback())
        .contains("FALSE (check R2 1)", "-s run.txt", "0 / 1");
    assertThat(Submissions.grade(builder, "Echo.asm", "CONST R9, #2").feedback())
        .contains("echo.asm:1:7: error", "0 / 1");
    assertThat(Submissions.grade(builder.maxSteps(999), "Echo.asm", "L JMP L\nEND NOP").score())
        .isZero();
  }

  @Test
  void aScriptAssemblesCompiledC() {
    Source libc = Lc4.library().get(1);
    Assignment.Builder builder =
        Lc4.assignment()
            .handIn("m.c")
            .given(ProgramFile.of(libc))
            .given(ProgramFile.of(Lc4.library().get(0)));
    builder
        .part("p", 1)
        .test("t")
        .script(
            Source.of(
                "run.txt", "as os os\nas m libc m\nld os\nld m\nbreak set TRAP_HALT\ncontinue\n"))
        .expectResult(42);

    assertThat(Submissions.grade(builder, "m.c", "int main(void) { return 42; }").score())
        .isEqualTo(1);
    assertThat(Submissions.grade(builder, "m.c", "int main(void) { return 41; }").score()).isZero();
  }
}
