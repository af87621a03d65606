package dev.plover.lc4.grade;

import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.PartResult;
import dev.plover.api.lc4.grading.TestResult;
import dev.plover.api.support.text.VisibleText;
import java.math.BigDecimal;
import java.util.List;

/** The one implementation of {@link Grade}. */
record GradeReport(String submission, List<PartResult> parts, List<String> notes) implements Grade {
  GradeReport {
    parts = List.copyOf(parts);
    notes = notes.stream().map(VisibleText::of).toList();
  }

  @Override
  public double score() {
    return round(parts.stream().mapToDouble(PartResult::score).sum());
  }

  @Override
  public double maxScore() {
    return round(parts.stream().mapToDouble(PartResult::maxScore).sum());
  }

  private static double round(double points) {
    return Math.round(points * 100) / 100.0;
  }

  @Override
  public String feedback() {
    return text(/* showHidden= */ false);
  }

  @Override
  public String fullFeedback() {
    return text(/* showHidden= */ true);
  }

  private String text(boolean showHidden) {
    StringBuilder text = new StringBuilder();
    notes.forEach(note -> text.append(note).append('\n'));
    text.append(notes.isEmpty() ? "" : "\n");
    for (PartResult part : parts) {
      text.append(part.name())
          .append(": ")
          .append(outOf(part.score(), part.maxScore()))
          .append('\n');
      String previous = "";
      for (TestResult test : part.tests()) {
        text.append(test.passed() ? "  passed  " : "  FAILED  ")
            .append(test.name())
            .append(test.hidden() ? " (hidden)\n" : "\n");
        // A file that does not build fails every test in the same words.
        if (!test.passed()
            && (showHidden || !test.hidden())
            && !test.explanation().equals(previous)) {
          text.append(test.explanation().indent(4));
          previous = test.explanation();
        }
      }
    }
    return VisibleText.of(
        text + "\nTotal for " + submission + ": " + outOf(score(), maxScore()) + "\n");
  }

  private static String outOf(double score, double maxScore) {
    return plain(score) + " / " + plain(maxScore);
  }

  private static String plain(double points) {
    return BigDecimal.valueOf(points).stripTrailingZeros().toPlainString();
  }
}
