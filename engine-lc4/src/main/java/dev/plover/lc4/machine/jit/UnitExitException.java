package dev.plover.lc4.machine.jit;

/** A jump out of translated code. It has no stack trace or other state, so one instance serves. */
@SuppressWarnings("StaticAssignmentOfThrowable")
final class UnitExitException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Leaves the unit that throws it, to have the present instruction interpreted. */
  static final UnitExitException BAIL = new UnitExitException();

  /** Leaves a unit from one of its calls, before which it put its state in the CPU. */
  static final UnitExitException UNWIND = new UnitExitException();

  private UnitExitException() {
    super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
  }
}
