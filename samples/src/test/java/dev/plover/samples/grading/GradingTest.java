package dev.plover.samples.grading;

import static dev.plover.api.lc4.Argument.array;
import static dev.plover.api.lc4.Argument.word;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.PartBuilder;
import dev.plover.api.lc4.grading.RandomArgument;
import dev.plover.api.lc4.grading.RunBuilder.Aspect;
import dev.plover.api.lc4.grading.Submission;
import dev.plover.lc4.Lc4;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** A sample of grading from JUnit: each test of an assignment becomes a test of JUnit's. */
class GradingTest {
  private static final String SOLUTION =
      "int sum(int *words, int n) { return n == 0 ? 0 : words[0] + sum(words + 1, n - 1); }";

  private static final String ANSWER =
      "int sum(int *words, int n) { int total = 0; while (n--) total += words[n]; return total; }";

  @TestFactory
  Stream<DynamicTest> grades() {
    Assignment.Builder homework = Lc4.assignment().handIn("sum.c").solution(handIn(SOLUTION));
    PartBuilder sum = homework.part("sum", 10);
    sum.test("three words").function("sum", array(1, 2, 3), word(3)).expectResult(6);
    sum.test("any words")
        .function("sum")
        .randomArguments(
            20, RandomArgument.array(RandomArgument.word(-99, 99), 8, 8), RandomArgument.word(0, 8))
        .expectAsSolution(Aspect.RESULT, Aspect.ARRAYS);

    Grade grade = homework.build().grade(handIn(ANSWER));

    return grade.parts().get(0).tests().stream()
        .map(
            test ->
                dynamicTest(
                    test.name(), () -> assertThat(test.passed()).as(test.explanation()).isTrue()));
  }

  private static Submission handIn(String code) {
    return Submission.of("ada", Map.of("sum.c", code.getBytes(UTF_8)));
  }
}
