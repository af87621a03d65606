package dev.plover.api.lc4;

/** Where a machine's console text goes. */
@FunctionalInterface
public interface Lc4Console {
  /**
   * Takes one word that the program wrote to the display register. Called in the middle of a run,
   * so it must not use the machine.
   */
  void print(char character);
}
