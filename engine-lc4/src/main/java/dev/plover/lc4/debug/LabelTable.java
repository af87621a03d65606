package dev.plover.lc4.debug;

import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;

/** The labels that a program's author wrote, by address. A compiler's own are left out. */
final class LabelTable {
  private final TreeMap<Integer, String> names = new TreeMap<>();

  LabelTable(Map<String, Integer> symbols) {
    symbols.forEach(
        (name, address) -> {
          if (!isGenerated(name)) {
            // A routine that starts with a loop has two labels, and its own is usually the longer.
            names.merge(address, name, (old, other) -> other.length() < old.length() ? old : other);
          }
        });
  }

  /** Returns whether a name is like {@code L12_main}. */
  static boolean isGenerated(String name) {
    int end = 1;
    while (end < name.length() && Character.isDigit(name.charAt(end))) {
      end++;
    }
    return name.startsWith("L") && end > 1 && name.startsWith("_", end);
  }

  NavigableSet<Integer> addresses() {
    return names.navigableKeySet();
  }

  /** Returns the first label from one address up to, but not at, another. */
  Optional<String> firstIn(int start, int end) {
    return names.subMap(start, end).values().stream().findFirst();
  }

  /** Returns the last label from {@code start} up to an address, as {@code NAME} or NAME+N. */
  Optional<String> nearest(int start, int address) {
    Map.Entry<Integer, String> label = names.floorEntry(address);
    if (label == null || label.getKey() < start) {
      return Optional.empty();
    }
    int offset = address - label.getKey();
    return Optional.of(offset == 0 ? label.getValue() : label.getValue() + "+" + offset);
  }
}
