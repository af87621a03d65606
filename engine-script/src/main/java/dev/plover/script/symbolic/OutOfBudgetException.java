package dev.plover.script.symbolic;

/** Ends work on sets of states that has grown past its budget. It never leaves the engine. */
public final class OutOfBudgetException extends RuntimeException {
  private static final long serialVersionUID = 1;

  OutOfBudgetException() {
    super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
  }
}
