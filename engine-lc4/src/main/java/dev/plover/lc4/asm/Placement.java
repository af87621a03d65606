package dev.plover.lc4.asm;

import dev.plover.api.Source;
import dev.plover.lc4.program.ObjectFile;
import java.util.List;

/** An assembled program, with what its object file does not show: the way of each user counter. */
public record Placement(ObjectFile program, CounterPath code, CounterPath data) {
  /**
   * The way that a location counter took through user memory.
   *
   * @param moves one for each {@code .ADDR}, in source order
   * @param end where it stood at the end of the sources, or at the first {@code .OS}
   */
  public record CounterPath(List<CounterMove> moves, int end) {}

  /** What one {@code .ADDR} in a source did to a counter. */
  public record CounterMove(Source source, int from, int to) {}

  /** Returns the placement of no assembly at all. */
  public static Placement empty() {
    return Assembler.place(List.of());
  }
}
