package dev.plover.lc4.grade;

import dev.plover.api.lc4.Frame;
import java.util.Optional;

/** Ends a run that has failed. Its message is one or more sentences for the student. */
final class RunFailedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Optional<Frame> expectedScreen;
  private final transient Optional<Frame> actualScreen;

  RunFailedException(String explanation) {
    this(explanation, Optional.empty(), Optional.empty());
  }

  RunFailedException(
      String explanation, Optional<Frame> expectedScreen, Optional<Frame> actualScreen) {
    super(explanation, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    this.expectedScreen = expectedScreen;
    this.actualScreen = actualScreen;
  }

  Optional<Frame> expectedScreen() {
    return expectedScreen;
  }

  Optional<Frame> actualScreen() {
    return actualScreen;
  }
}
