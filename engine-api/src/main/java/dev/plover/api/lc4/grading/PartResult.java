package dev.plover.api.lc4.grading;

import java.util.List;

/**
 * How a submission did on one part. Immutable.
 *
 * @since 0.2.0
 */
public interface PartResult {
  /** Returns the part's name. */
  String name();

  /** Returns the points earned. */
  double score();

  /** Returns the points that could be earned. */
  double maxScore();

  /** Returns the tests, in the part's order. */
  List<TestResult> tests();
}
