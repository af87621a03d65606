package dev.plover.api.script;

/**
 * A whole number, as the script declares it. Immutable.
 *
 * @since 0.2.0
 */
public interface ScriptNumber {
  /** Returns the name in the script. */
  String name();

  /** Returns the least value that it can have. */
  int min();

  /** Returns the greatest value that it can have. */
  int max();

  /** Returns its value at the start. */
  int initial();
}
