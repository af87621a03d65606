package dev.plover.api.lc4.grading;

import dev.plover.api.lc4.Frame;
import java.util.Optional;

/**
 * How a submission did on one test, which stops at the first run that fails. Immutable.
 *
 * @since 0.2.0
 */
public interface TestResult {
  /** Returns the test's name. */
  String name();

  /** Returns whether the details are to be kept from the student. */
  boolean hidden();

  /** Returns whether every run passed. */
  boolean passed();

  /** Returns the points that passing earns. A part's tests add up to its points exactly. */
  double maxScore();

  /**
   * Returns lines that say what was run, what was expected, what came, where they first differ and
   * the command that replays it; or nothing if the test passed. The wording may change.
   */
  String explanation();

  /** Returns the screen that was required, if the test failed on it. */
  Optional<Frame> expectedScreen();

  /** Returns the screen that came, if the test failed on it or on a pixel. */
  Optional<Frame> actualScreen();
}
