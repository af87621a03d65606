package dev.plover.api.lc4;

import java.util.List;
import java.util.Optional;

/**
 * A breakpoint or a watchpoint. Immutable.
 *
 * @since 0.2.0
 */
public interface Breakpoint {
  /** Returns its number, from 1, which its debugger gives to no other. */
  int id();

  /** Returns whether it watches data, rather than stopping before an instruction. */
  boolean isWatchpoint();

  /** Returns the place, the addresses or the variable that it was set on, as that was written. */
  String place();

  /** Returns the instructions that it stops before, or the words that it watches, ascending. */
  List<Integer> addresses();

  /** Returns the expression that must not be zero for it to stop a run. */
  Optional<String> condition();
}
