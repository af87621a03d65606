package dev.plover.api.lc4.grading;

import java.util.List;

/**
 * The points that one submission earned, and why. Points are rounded to hundredths. Immutable.
 *
 * @since 0.2.0
 */
public interface Grade {
  /** Returns the submission's name. */
  String submission();

  /** Returns the points earned. */
  double score();

  /** Returns the points that could be earned. */
  double maxScore();

  /** Returns the parts, in the assignment's order. */
  List<PartResult> parts();

  /**
   * Returns a line for each thing that is wrong with the submission as a whole, such as a file that
   * is missing, is there twice or does not compile.
   */
  List<String> notes();

  /** Returns the text for the student, which says of a hidden test only whether it passed. */
  String feedback();

  /** Returns the same text with the details of hidden tests too. */
  String fullFeedback();
}
