package dev.plover.api.lc4;

import java.util.List;
import java.util.Map;

/** How often each instruction ran during a stretch of a run. Immutable. */
public interface Profile {
  /** Returns the machine's instruction count where the stretch begins. */
  long start();

  /** Returns the number of instructions in the stretch. */
  long instructions();

  /**
   * Returns how often the instruction at an address ran.
   *
   * @throws IllegalArgumentException if the address is outside 0 to xFFFF
   */
  long count(int address);

  /**
   * Returns the instructions run in each function itself, busiest first. A function goes by its
   * label, or by its address if it has none. Those that never ran are left out.
   */
  Map<String, Long> byFunction();

  /** Returns the instructions that never ran, ascending. NOP is empty memory, and is left out. */
  List<Location> neverRan();
}
