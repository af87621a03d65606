package dev.plover.lc4.program;

import dev.plover.api.lc4.SourceLine;
import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.cinfo.FileRecords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The stored form of debug tables. It is part of a machine's snapshot, and shares its version. */
final class DebugInfoCodec {
  private DebugInfoCodec() {}

  static byte[] write(DebugTables tables) {
    SnapshotWriter out = new SnapshotWriter();
    out.writeNumber(tables.symbols.size());
    for (Map.Entry<String, Integer> symbol : tables.symbols.entrySet()) {
      out.writeString(symbol.getKey());
      out.writeNumber(symbol.getValue());
    }
    out.writeNumber(tables.lines.size());
    Map<String, Integer> fileIndexes = new HashMap<>();
    for (Map.Entry<Integer, SourceLine> entry : tables.lines.entrySet()) {
      SourceLine line = entry.getValue();
      out.writeNumber(entry.getKey());
      out.writeNumber(line.line());
      // The first use of a file takes the next index, and spells out the name.
      int nextIndex = fileIndexes.size();
      Integer index = fileIndexes.putIfAbsent(line.file(), nextIndex);
      out.writeNumber(index == null ? nextIndex : index);
      if (index == null) {
        out.writeString(line.file());
      }
    }
    // Version 1 of the snapshot ends here, and so does any later one without C.
    for (FileRecords records : tables.debugRecords) {
      out.writeString(records.text());
    }
    return out.toBytes();
  }

  static DebugTables read(String sourceName, byte[] bytes) {
    SnapshotReader in = new SnapshotReader(sourceName, bytes);
    Map<String, Integer> symbols = new LinkedHashMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      symbols.put(in.readString(), in.readBelow(MemoryMap.SIZE));
    }
    List<String> files = new ArrayList<>();
    NavigableMap<Integer, SourceLine> lines = new TreeMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      int address = in.readBelow(MemoryMap.SIZE);
      int line = in.readBelow(Integer.MAX_VALUE);
      int index = in.readBelow(files.size() + 1);
      if (index == files.size()) {
        files.add(in.readString());
      }
      lines.put(address, new SourceLine(files.get(index), line));
    }
    List<FileRecords> debugRecords = new ArrayList<>();
    while (!in.isAtEnd()) {
      debugRecords.add(new FileRecords(in.readString()));
    }
    return new DebugTables(symbols, lines, debugRecords);
  }
}
