package dev.plover.lc4.program.cinfo;

import com.google.common.base.Splitter;
import dev.plover.api.Source;
import dev.plover.api.support.Interrupts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The debug records of one compiled file, with addresses in place of labels. Immutable. Most runs
 * never ask what they say, so they are parsed on first use.
 */
public final class FileRecords {
  private final String text;

  private @Nullable CFile file;
  private boolean parsed;

  /** Takes what {@link #text} gave. */
  public FileRecords(String text) {
    this.text = text;
  }

  /**
   * Gathers the {@linkplain RecordBlock blocks} in assembled sources, in time linear in their
   * length.
   *
   * @param labels the address of each label, in upper case
   */
  public static List<FileRecords> gather(List<Source> sources, Map<String, Integer> labels) {
    Map<String, StringBuilder> byUnit = new LinkedHashMap<>();
    for (Source source : sources) {
      String text = source.text();
      for (int begin = text.indexOf(RecordBlock.BEGIN); begin >= 0; ) {
        Interrupts.check();
        int next = text.indexOf(RecordBlock.BEGIN, begin + 1);
        String block =
            text.substring(begin + RecordBlock.BEGIN.length(), next < 0 ? text.length() : next);
        gatherBlock(block, labels, byUnit);
        begin = next;
      }
    }
    List<FileRecords> files = new ArrayList<>();
    for (StringBuilder records : byUnit.values()) {
      files.add(new FileRecords(records.toString()));
    }
    return files;
  }

  private static void gatherBlock(
      String block, Map<String, Integer> labels, Map<String, StringBuilder> byUnit) {
    int start = block.indexOf(' ');
    int firstLineEnd = block.indexOf('\n');
    int end = block.indexOf(RecordBlock.END);
    if (start < 0
        || firstLineEnd < start
        || end < firstLineEnd
        || !block.substring(0, start).equals(RecordBlock.checksum(block, start, end))) {
      return;
    }
    String unit = block.substring(start, firstLineEnd).strip();
    StringBuilder records = byUnit.get(unit);
    if (records == null) {
      records = new StringBuilder(unit);
      byUnit.put(unit, records);
    }
    String mark = "\n" + RecordBlock.MARK;
    for (int at = block.indexOf(mark); at >= 0 && at + 1 < end; at = block.indexOf(mark, at + 1)) {
      int lineEnd = block.indexOf('\n', at + 1);
      String record = block.substring(at + mark.length(), lineEnd < 0 ? block.length() : lineEnd);
      records.append('\n').append(withAddress(record.strip(), labels));
    }
  }

  /** A record has at most one label, as its last field. */
  private static String withAddress(String record, Map<String, Integer> labels) {
    int at = record.indexOf(RecordBlock.LABEL);
    if (at < 0) {
      return record;
    }
    Integer address = labels.get(record.substring(at + 1).toUpperCase(Locale.ROOT));
    return record.substring(0, at) + (address == null ? RecordBlock.NONE : "a" + address);
  }

  /** Returns the unit's id and name, and then a line for each record. */
  public String text() {
    return text;
  }

  /**
   * Returns whether loading over some addresses ends the file's life: they include its code, or, if
   * it has only data, that.
   */
  public boolean isReplacedBy(BitSet loaded) {
    CFile known = file().orElse(null);
    if (known == null) {
      return true;
    }
    for (CFunction function : known.functions) {
      if (!loaded.get(function.start(), function.end()).isEmpty()) {
        return true;
      }
    }
    return known.functions.isEmpty()
        && known.staticObjects.stream()
            .allMatch(
                object ->
                    object.home().orElseThrow() instanceof ValueLocation.Absolute at
                        && loaded.get(at.address()));
  }

  /** Returns what the records say, or nothing if they make no sense or some are missing. */
  public synchronized Optional<CFile> file() {
    if (!parsed) {
      parsed = true;
      try {
        file = RecordParser.parse(Splitter.on('\n').splitToList(text));
      } catch (IllegalArgumentException e) {
        // They are only comments. The program runs, and is debugged as plain assembly.
        file = null;
      }
    }
    return Optional.ofNullable(file);
  }
}
