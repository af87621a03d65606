package dev.plover.api.rooms;

import com.google.common.collect.ImmutableSortedMap;
import dev.plover.api.Diagnostic;
import java.util.List;
import java.util.Map;

/**
 * What a {@link RoomChecker} found in one set of rooms. Immutable.
 *
 * @since 0.2.0
 */
public final class RoomReport {
  private final List<Diagnostic> diagnostics;
  private final Map<String, Integer> errorCounts;

  private RoomReport(List<Diagnostic> diagnostics, Map<String, Integer> errorCounts) {
    this.diagnostics = List.copyOf(diagnostics);
    this.errorCounts = ImmutableSortedMap.copyOf(errorCounts);
  }

  /** Returns a report of the given content. */
  public static RoomReport of(List<Diagnostic> diagnostics, Map<String, Integer> errorCounts) {
    return new RoomReport(diagnostics, errorCounts);
  }

  /** Returns the errors and warnings: at most 100, and then a note that counts the rest. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /**
   * Returns how often each rule is broken, by its {@linkplain Diagnostic#code code} in alphabetical
   * order. This counts every error, however many. It is empty if the rooms conform.
   */
  public Map<String, Integer> errorCounts() {
    return errorCounts;
  }
}
