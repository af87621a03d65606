package dev.plover.api.rooms;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Marks room files strictly against the game's rules. Immutable and safe to share. */
public interface RoomChecker {
  /**
   * Returns an error for each broken rule, by file and line. White space that cannot be seen, at
   * the end of a line or a file, is only a warning. The files conform if there is no error.
   *
   * @param name what to call the set as a whole, usually its directory
   * @throws InvalidInputException if there are over 10,000,000 rooms, or a file is over 16 MiB
   */
  List<Diagnostic> check(String name, List<Source> files);

  /**
   * Returns what {@link #check} does, with the errors counted by rule. Throws what that does.
   *
   * @since 0.2.0
   */
  default RoomReport report(String name, List<Source> files) {
    List<Diagnostic> found = check(name, files);
    Map<String, Integer> counts = new HashMap<>();
    found.stream()
        .filter(each -> each.severity() == Severity.ERROR)
        .forEach(error -> counts.merge(error.code(), 1, Integer::sum));
    return RoomReport.of(found, counts);
  }

  /** Collects the rules. The defaults are those of the classic seven-room game. */
  interface Builder {
    /**
     * Sets the number of rooms that there must be. The default is 7.
     *
     * @throws IllegalArgumentException unless it is from 2 to 10,000,000
     */
    Builder rooms(int count);

    /**
     * Sets how many links each room must have, both bounds included. The default is 3 to 6, or 1 to
     * 4 for rooms that have places on a grid.
     *
     * @throws IllegalArgumentException unless {@code 1 <= min <= max}
     */
    Builder links(int min, int max);

    /** Returns a checker of these rules. */
    RoomChecker build();
  }
}
