package dev.plover.api.lc4;

/** Supplies keys on demand, so that a host reads its input only if the program wants it. */
@FunctionalInterface
public interface Lc4Keyboard {
  /**
   * Returns more keys, or an empty text if there are none now. Called in the middle of a run, each
   * time the program looks for a key and none waits, so it must not use the machine.
   */
  CharSequence moreKeys();
}
