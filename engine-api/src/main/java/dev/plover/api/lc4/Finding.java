package dev.plover.api.lc4;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A mistake that a checked run found. The instruction that makes it has not run and has changed
 * nothing, so running again finds it again. Immutable.
 *
 * @see Lc4Machine.Builder#check
 * @since 0.2.0
 */
public interface Finding {
  /** The kinds of mistake. Each can be switched off, and later releases may add more. */
  enum Kind {
    /** A value that was never set decides a branch, forms an address or reaches a device. */
    UNSET_VALUE,
    /** A load or store is outside the variable or heap block that its pointer came from. */
    OUT_OF_BOUNDS,
    /** C code loads, stores or calls through a null pointer. */
    NULL_POINTER,
    /** A heap block is used after it was freed. */
    USE_AFTER_FREE,
    /** A local variable is used after its function returned. */
    USE_AFTER_RETURN,
    /** What is freed is not the start of a heap block, or was freed before. */
    BAD_FREE,
    /** The stack reaches the program's data or heap. */
    STACK_OVERFLOW,
    /** Drawing runs off video memory. */
    VIDEO_OVERRUN,
    /** A function returns to C with another R5 or R6 than it was called with. */
    REGISTER_NOT_RESTORED,
    /** A function or trap returns to somewhere other than its call. */
    WRONG_RETURN,
    /** A trap ends with RET, which leaves the program in OS mode. */
    RET_IN_TRAP,
    /** The operating system has no routine for a trap. */
    MISSING_TRAP,
    /** A division or remainder by zero. */
    DIVISION_BY_ZERO;

    /** Returns the name that reports and commands use, such as {@code unset-value}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Returns the kind of mistake. */
  Kind kind();

  /**
   * Returns the place in the user's own code: that of the instruction or, if that is in the bundled
   * library or operating system, of the call that led there.
   */
  Location location();

  /** Returns what is wrong, in one line without the place. The wording may change. */
  String message();

  /** Returns the name of the variable or register concerned, or a description of the block. */
  Optional<String> subject();

  /**
   * Returns where the trouble began, such as the declaration of the variable, the call that freed
   * the block, or the instruction that lost R7.
   */
  Optional<Location> origin();

  /**
   * Returns the place of the instruction, which may be in the library, then those of the calls in
   * progress, innermost first.
   */
  List<Location> calls();

  /**
   * Returns all of this as several lines for a student to read, the first of which starts with the
   * place. There is no line end after the last. The wording may change.
   */
  String report();
}
