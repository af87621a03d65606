package dev.plover.lc4.grade;

import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.grading.TestResult;
import dev.plover.api.support.text.VisibleText;
import java.util.Optional;

/** The one implementation of {@link TestResult}. */
record TestMarks(
    String name,
    boolean hidden,
    boolean passed,
    long hundredths,
    String explanation,
    Optional<Frame> expectedScreen,
    Optional<Frame> actualScreen)
    implements TestResult {

  static TestMarks passed(Part.Test test) {
    return new TestMarks(
        test.name(),
        test.hidden(),
        true,
        test.hundredths(),
        "",
        Optional.empty(),
        Optional.empty());
  }

  static TestMarks failed(Part.Test test, String explanation, RunFailedException failure) {
    return new TestMarks(
        test.name(),
        test.hidden(),
        false,
        test.hundredths(),
        VisibleText.of(explanation),
        failure.expectedScreen(),
        failure.actualScreen());
  }

  @Override
  public double maxScore() {
    return hundredths / 100.0;
  }
}
