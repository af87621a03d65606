package dev.plover.lc4.machine.state;

/** The keyboard's source of keys when none waits. */
@FunctionalInterface
public interface KeySupply {
  /** Returns the keys, if any, at the given instruction count, so a debugger can replay them. */
  CharSequence keys(long instructions);
}
