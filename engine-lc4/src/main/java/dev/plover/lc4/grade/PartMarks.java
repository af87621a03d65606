package dev.plover.lc4.grade;

import dev.plover.api.lc4.grading.PartResult;
import dev.plover.api.lc4.grading.TestResult;
import java.util.List;

/** The one implementation of {@link PartResult}. */
record PartMarks(String name, List<TestMarks> marks) implements PartResult {
  @Override
  public List<TestResult> tests() {
    return List.copyOf(marks);
  }

  @Override
  public double score() {
    return marks.stream().filter(TestMarks::passed).mapToLong(TestMarks::hundredths).sum() / 100.0;
  }

  @Override
  public double maxScore() {
    return marks.stream().mapToLong(TestMarks::hundredths).sum() / 100.0;
  }
}
