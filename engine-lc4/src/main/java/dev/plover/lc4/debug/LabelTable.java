package dev.plover.lc4.debug;

import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.cinfo.CFile;
import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CVariable;
import dev.plover.lc4.program.cinfo.ValueLocation;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The labels and C names that a program's author wrote, by address. A compiler's own are left out.
 */
final class LabelTable {
  private final TreeMap<Integer, String> names = new TreeMap<>();
  private final TreeMap<Integer, CObject> objects = new TreeMap<>();

  /** A C function, or a variable at a fixed address. */
  private record CObject(String name, int size) {}

  LabelTable(DebugInfo records) {
    for (CFile file : records.c().files()) {
      for (CFunction function : file.functions()) {
        objects.put(
            function.start(), new CObject(function.name(), function.end() - function.start()));
      }
      for (CVariable variable : file.staticObjects()) {
        if (!variable.name().isEmpty()
            && variable.home().orElse(null) instanceof ValueLocation.Absolute home) {
          objects.put(home.address(), new CObject(variable.name(), variable.type().size()));
        }
      }
    }
    records
        .symbols()
        .forEach(
            (name, address) -> {
              if (!isGenerated(name)) {
                // A routine that starts with a loop has two labels, and its own is usually the
                // longer.
                names.merge(
                    address, name, (old, other) -> other.length() < old.length() ? old : other);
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

  Optional<String> cNameAt(int address) {
    return Optional.ofNullable(objects.get(address)).map(CObject::name);
  }

  /** Returns the C name at exactly an address, or else the label. */
  Optional<String> at(int address) {
    return cNameAt(address).or(() -> Optional.ofNullable(names.get(address)));
  }

  /** Returns the C function or variable that holds an address, as {@code name} or name+N. */
  Optional<String> withinObject(int address) {
    return Optional.ofNullable(objects.floorEntry(address))
        .filter(object -> address - object.getKey() < object.getValue().size())
        .map(object -> plus(object.getValue().name(), address - object.getKey()));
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
    return at(label.getKey()).map(name -> plus(name, address - label.getKey()));
  }

  private static String plus(String name, int offset) {
    return offset == 0 ? name : name + "+" + offset;
  }
}
