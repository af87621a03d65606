package dev.plover.lc4.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.Source;
import dev.plover.lc4.program.cinfo.CDebugTable;
import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CVariable;
import dev.plover.lc4.program.cinfo.FileRecords;
import java.util.List;
import java.util.Map;

/**
 * Any text, as assembly's comments or as a snapshot's records, is ignored or gives a table that can
 * be asked anything. The records are also read directly, since no mutation passes a checksum.
 */
public final class DebugRecordsFuzzer {
  private DebugRecordsFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    String text = new String(data, UTF_8);
    FileRecords.gather(List.of(Source.of("fuzz.asm", text)), Map.of("MAIN", 16))
        .forEach(FileRecords::file);
    CDebugTable table = new CDebugTable(new FileRecords(text).file().stream().toList());
    for (CFunction function : table.functions()) {
      if (function.type().toString().isEmpty()
          || table.functionAt(function.bodyStart()).isEmpty()) {
        throw new AssertionError("a function has no type, or no body");
      }
      for (CVariable variable : function.variablesAt(function.bodyStart())) {
        if (variable.type().size() < 0) {
          throw new AssertionError(variable + " has a negative size");
        }
      }
    }
  }
}
