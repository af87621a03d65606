package dev.plover.lc4.program;

import com.google.common.base.CharMatcher;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.program.cinfo.CDebugTable;
import dev.plover.lc4.program.cinfo.FileRecords;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The look-up tables behind a {@link DebugInfo}. Never changed once constructed. */
final class DebugTables {
  /**
   * In loading order, so that the later of two labels with one address or spelling wins in the
   * derived tables.
   */
  final Map<String, Integer> symbols;

  final Map<String, Integer> symbolsInUpperCase = new HashMap<>();
  final NavigableMap<Integer, String> labels = new TreeMap<>();
  final NavigableMap<Integer, SourceLine> lines;

  final List<FileRecords> debugRecords;

  private @Nullable CDebugTable c;

  /** Takes over the maps. */
  DebugTables(
      Map<String, Integer> symbols,
      NavigableMap<Integer, SourceLine> lines,
      List<FileRecords> debugRecords) {
    this.debugRecords = List.copyOf(debugRecords);
    this.symbols = Collections.unmodifiableMap(symbols);
    this.lines = Collections.unmodifiableNavigableMap(lines);
    for (Map.Entry<String, Integer> symbol : symbols.entrySet()) {
      symbolsInUpperCase.put(symbol.getKey().toUpperCase(Locale.ROOT), symbol.getValue());
      labels.put(symbol.getValue(), symbol.getKey());
    }
  }

  /** Returns the tables after the programs have been loaded in turn. */
  DebugTables plus(List<ObjectFile> programs) {
    Map<String, Integer> newSymbols = new LinkedHashMap<>(symbols);
    NavigableMap<Integer, SourceLine> newLines = new TreeMap<>(lines);
    List<FileRecords> newRecords = new ArrayList<>(debugRecords);
    for (ObjectFile program : programs) {
      if (!newRecords.isEmpty()) {
        BitSet loaded = new BitSet();
        for (Segment segment : program.segments()) {
          loaded.set(segment.address(), segment.address() + segment.length());
        }
        newRecords.removeIf(records -> records.isReplacedBy(loaded));
      }
      newRecords.addAll(program.debugRecords());
      for (Map.Entry<String, Integer> symbol : program.symbols().entrySet()) {
        String name = visible(symbol.getKey());
        newSymbols.remove(name);
        newSymbols.put(name, symbol.getValue());
      }
      // The lines of code that has been overwritten would mislead.
      for (Segment segment : program.segments()) {
        newLines.subMap(segment.address(), segment.address() + segment.length()).clear();
      }
      for (LineRecord record : program.lines()) {
        String file = record.file();
        if (file != null && record.line() > 0) {
          newLines.put(record.address(), new SourceLine(visible(file), record.line()));
        }
      }
    }
    return new DebugTables(newSymbols, newLines, newRecords);
  }

  synchronized CDebugTable c() {
    if (c == null) {
      c =
          new CDebugTable(
              debugRecords.stream().flatMap(records -> records.file().stream()).toList());
    }
    return c;
  }

  /** These names end up in messages, where a control character could drive the terminal. */
  private static String visible(String name) {
    return CharMatcher.javaIsoControl().replaceFrom(name, '\uFFFD');
  }
}
