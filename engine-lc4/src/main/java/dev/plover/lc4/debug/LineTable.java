package dev.plover.lc4.debug;

import dev.plover.api.lc4.SourceLine;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.runtime.BundledLibrary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Maps addresses to source lines and back, leaving out records that an assembler carried too far.
 */
final class LineTable {
  private final NavigableMap<Integer, SourceLine> lines = new TreeMap<>();
  private final @Nullable SourceLine[] stops = new SourceLine[MemoryMap.SIZE];

  LineTable(NavigableMap<Integer, SourceLine> records, FunctionTable functions) {
    Map<Integer, Map<Integer, SourceLine>> byFunction = new TreeMap<>();
    records.forEach(
        (address, line) ->
            byFunction
                .computeIfAbsent(functions.entryOf(address), entry -> new TreeMap<>())
                .put(address, line));
    SourceLine last = null;
    for (Map<Integer, SourceLine> function : byFunction.values()) {
      // A .LOC stays in force to the end of the assembly, through any library that follows it.
      if (last == null || !function.values().stream().allMatch(last::equals)) {
        lines.putAll(function);
        for (SourceLine line : function.values()) {
          last = line;
        }
      }
    }
    Set<String> stepped = steppedFiles();
    lines.forEach(
        (address, line) -> {
          if (stepped.contains(line.file())) {
            stops[address] = line;
          }
        });
  }

  /** Returns the author's own files: the compiled ones if there are any, or else the assembly. */
  private Set<String> steppedFiles() {
    Set<String> files = files();
    files.removeIf(BundledLibrary::isBundled);
    if (!files.stream().allMatch(LineTable::isAssembly)) {
      files.removeIf(LineTable::isAssembly);
    }
    return files;
  }

  private Set<String> files() {
    Set<String> files = new TreeSet<>();
    lines.values().forEach(line -> files.add(line.file()));
    return files;
  }

  boolean hasStops() {
    return !steppedFiles().isEmpty();
  }

  @Nullable SourceLine at(int address) {
    return lines.get(address);
  }

  /** Returns the line at an address if stepping by line stops there. */
  @Nullable SourceLine stopAt(int address) {
    return stops[address];
  }

  /** Returns the start of each stretch of code for a line, or for the next line that has any. */
  List<Integer> addressesOf(String file, int number) {
    String place = file + ":" + number;
    Set<String> files = filesNamed(file, place);
    int found =
        lines.values().stream()
            .filter(line -> files.contains(line.file()) && line.line() >= number)
            .mapToInt(SourceLine::line)
            .min()
            .orElseThrow(
                () ->
                    DebuggerCode.NO_CODE_AT_LINE.exception(
                        place, "there is no code at or after " + place));
    List<Integer> starts = new ArrayList<>();
    lines.forEach(
        (address, line) -> {
          if (line.line() == found
              && files.contains(line.file())
              && !line.equals(lines.get(address - 1))) {
            starts.add(address);
          }
        });
    return List.copyOf(starts);
  }

  private Set<String> filesNamed(String file, String place) {
    Set<String> files = files();
    if (files.contains(file)) {
      return Set.of(file);
    }
    String hint = Spelling.didYouMean(file, files);
    files.removeIf(recorded -> !baseName(recorded).equalsIgnoreCase(baseName(file)));
    if (files.isEmpty()) {
      throw DebuggerCode.NO_LINE_RECORDS.exception(
          place,
          "nothing loaded has line records for '"
              + file
              + "'"
              + (hint.isEmpty() ? "; compile it with -g" : hint));
    }
    return files;
  }

  private static String baseName(String file) {
    return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
  }

  private static boolean isAssembly(String file) {
    return file.toLowerCase(Locale.ROOT).endsWith(".asm");
  }
}
