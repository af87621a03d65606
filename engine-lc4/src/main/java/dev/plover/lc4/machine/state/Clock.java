package dev.plover.lc4.machine.state;

/** The timer's source of time. */
@FunctionalInterface
public interface Clock {
  /** Returns the time at the given instruction count, which lets a debugger replay readings. */
  long millis(long instructions);
}
