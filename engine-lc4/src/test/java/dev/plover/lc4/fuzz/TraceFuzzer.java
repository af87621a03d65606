package dev.plover.lc4.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Submission;
import dev.plover.api.lc4.grading.TestResult;
import dev.plover.lc4.Lc4;
import java.util.Map;
import java.util.Set;

/** Any text is refused as an expected trace, or can be compared with a run. */
public final class TraceFuzzer {
  private static final Submission PROGRAM =
      Submission.of(
          "fuzz", Map.of("os.asm", ".OS\n.ADDR x8000\nADD R1, R0, #1\nRTI".getBytes(UTF_8)));

  private TraceFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    Assignment.Builder assignment = Lc4.assignment().handIn("os.asm").checks(Set.of());
    try {
      assignment.part("p", 1).test("t").trap(0).expectTrace(Source.decode("fuzz.trace", data));
    } catch (InvalidInputException refused) {
      return;
    }
    TestResult result = assignment.build().grade(PROGRAM).parts().get(0).tests().get(0);
    if (!result.passed() && !result.explanation().contains("The trace")) {
      throw new AssertionError(result.explanation());
    }
  }
}
