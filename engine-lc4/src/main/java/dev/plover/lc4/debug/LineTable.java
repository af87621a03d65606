package dev.plover.lc4.debug;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.runtime.BundledLibrary;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Maps addresses to source lines and back, leaving out records that an assembler carried too far.
 */
final class LineTable {
  private static final Splitter PATH_SPLITTER =
      Splitter.on(CharMatcher.anyOf("/\\")).omitEmptyStrings();

  private final NavigableMap<Integer, SourceLine> lines = new TreeMap<>();
  private final Set<String> files = new TreeSet<>();
  private final @Nullable SourceLine[] stops = new SourceLine[MemoryMap.SIZE];
  private final BitSet stopAddresses = new BitSet();

  LineTable(DebugInfo records, FunctionTable functions) {
    Map<Integer, Map<Integer, SourceLine>> byFunction = new TreeMap<>();
    records
        .sourceLines()
        .forEach(
            (address, line) ->
                byFunction
                    .computeIfAbsent(functions.entryOf(address), entry -> new TreeMap<>())
                    .put(address, line));
    SourceLine last = null;
    for (Map.Entry<Integer, Map<Integer, SourceLine>> entry : byFunction.entrySet()) {
      Map<Integer, SourceLine> function = entry.getValue();
      // A .LOC stays in force to the end of the assembly, through any library that follows it.
      if (last == null
          || records.c().functionAt(entry.getKey()).isPresent()
          || !function.values().stream().allMatch(last::equals)) {
        lines.putAll(function);
        for (SourceLine line : function.values()) {
          last = line;
        }
      }
    }
    lines.forEach(
        (address, line) -> {
          files.add(line.file());
          if (!BundledLibrary.isBundled(line.file())) {
            stops[address] = line;
            stopAddresses.set(address);
          }
        });
  }

  /** Returns the files that stepping by line stops in, which are all but the bundled ones. */
  List<String> ownFiles() {
    return files.stream().filter(file -> !BundledLibrary.isBundled(file)).toList();
  }

  @Nullable SourceLine at(int address) {
    return lines.get(address);
  }

  /** Returns the line at an address if stepping by line stops there. */
  @Nullable SourceLine stopAt(int address) {
    return stops[address];
  }

  BitSet stopAddresses() {
    return (BitSet) stopAddresses.clone();
  }

  /** Returns the start of each stretch of code for a line, or for the next line that has any. */
  List<Integer> addressesOf(String name, int number) {
    String place = name + ":" + number;
    String file = fileNamed(name);
    int found =
        lines.values().stream()
            .filter(line -> line.file().equals(file) && line.line() >= number)
            .mapToInt(SourceLine::line)
            .min()
            .orElseThrow(
                () ->
                    DebuggerCode.NO_CODE_AT_LINE.exception(
                        place, "there is no code at or after " + place));
    SourceLine wanted = new SourceLine(file, found);
    return lines.keySet().stream()
        .filter(at -> wanted.equals(lines.get(at)) && !wanted.equals(lines.get(at - 1)))
        .toList();
  }

  /**
   * Returns the recorded name that a typed one stands for: one path must end with the other. Letter
   * case matters only if it tells two files apart, and the program's files hide the library's.
   */
  String fileNamed(String name) {
    if (files.contains(name)) {
      return name;
    }
    List<String> found = files.stream().filter(file -> couldBeSame(file, name)).toList();
    found = preferring(found, file -> !BundledLibrary.isBundled(file));
    found = preferring(found, file -> endsWith(file, name));
    found = preferring(found, file -> endsWith(name, file) || endsWith(file, name));
    if (found.size() > 1) {
      throw DebuggerCode.AMBIGUOUS_PLACE.exception(
          name, "'" + name + "' could be " + String.join(" or ", found) + "; say which");
    } else if (found.isEmpty()) {
      String hint = Spelling.didYouMean(name, files);
      throw DebuggerCode.NO_LINE_RECORDS.exception(
          name,
          "nothing loaded has line records for '"
              + name
              + "'"
              + (hint.isEmpty() ? "; compile it with -g" : hint));
    }
    return found.get(0);
  }

  private static List<String> preferring(List<String> files, Predicate<String> preferred) {
    return files.stream().anyMatch(preferred) ? files.stream().filter(preferred).toList() : files;
  }

  private static boolean couldBeSame(String a, String b) {
    String lowerA = a.toLowerCase(Locale.ROOT);
    String lowerB = b.toLowerCase(Locale.ROOT);
    return endsWith(lowerA, lowerB) || endsWith(lowerB, lowerA);
  }

  private static boolean endsWith(String path, String tail) {
    return normalize(path).endsWith(normalize(tail));
  }

  /**
   * Returns a path with a slash before each name, and without the steps {@code .} and {@code ..}.
   */
  private static String normalize(String path) {
    StringBuilder normal = new StringBuilder();
    for (String name : PATH_SPLITTER.split(path)) {
      if (!name.equals(".") && !name.equals("..")) {
        normal.append('/').append(name);
      }
    }
    return normal.isEmpty() ? path : normal.toString();
  }
}
