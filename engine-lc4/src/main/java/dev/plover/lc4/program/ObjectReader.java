package dev.plover.lc4.program;

import static dev.plover.lc4.isa.MemoryMap.hex;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.support.CommonCode;
import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads an object file whole, so that a damaged one is refused before any of it is loaded. */
final class ObjectReader {
  /** More than the assembler makes of the longest source, a list of nothing but labels. */
  private static final int MAX_BYTES = 64 << 20;

  /** Sixteen times what memory can use; a record costs far more here than in the file. */
  private static final int MAX_RECORDS = 1 << 20;

  private final String sourceName;
  private final byte[] bytes;
  private final List<Segment> segments = new ArrayList<>();
  private final Map<String, Integer> symbols = new LinkedHashMap<>();
  private final List<String> files = new ArrayList<>();
  private final List<LineRecord> lines = new ArrayList<>();
  private int linesWithoutFile;
  private int recordStart;
  private int position;

  private ObjectReader(String sourceName, byte[] bytes) {
    this.sourceName = sourceName;
    this.bytes = bytes;
  }

  static ObjectFile read(String sourceName, byte[] bytes) {
    if (bytes.length > MAX_BYTES) {
      throw CommonCode.TOO_LARGE.exception(
          sourceName, "the object file is over the limit of 64 MiB");
    }
    return new ObjectReader(sourceName, bytes.clone()).read();
  }

  private ObjectFile read() {
    for (int records = 0; bytes.length - position >= 2; records++) {
      if (records == MAX_RECORDS) {
        throw CommonCode.TOO_LARGE.exception(
            sourceName, "the object file is over the limit of " + MAX_RECORDS + " records");
      }
      readRecord();
    }
    List<Diagnostic> warnings = new ArrayList<>();
    if (position < bytes.length) {
      warnings.add(
          warning(
              ObjectFileCode.TRAILING_BYTE,
              "one byte follows the last record; the file may have been cut short"));
    }
    if (linesWithoutFile > 0) {
      warnings.add(
          warning(
              ObjectFileCode.LINE_RECORD_WITHOUT_FILE,
              "line records that name no file are ignored: " + linesWithoutFile));
    }
    return new ObjectFile(bytes, segments, symbols, lines, warnings);
  }

  private void readRecord() {
    recordStart = position;
    int tag = word();
    switch (tag) {
      case RecordTags.CODE, RecordTags.DATA -> readSegment(tag == RecordTags.CODE);
      case RecordTags.SYMBOL -> {
        int address = word();
        symbols.put(name(), address);
      }
      case RecordTags.FILE_NAME -> files.add(name());
      case RecordTags.LINE -> readLine();
      default ->
          throw recordStart == 0
              ? ObjectFileCode.NOT_AN_OBJECT_FILE.exception(
                  sourceName, "this is not an LC4 object file: no record starts with " + hex(tag))
              : damaged("has the unknown tag " + hex(tag));
    }
  }

  private void readSegment(boolean code) {
    int address = word();
    int length = word();
    if (address + length > MemoryMap.SIZE) {
      throw damaged("puts " + length + " words at " + hex(address) + ", which runs past xFFFF");
    }
    require(2 * length);
    char[] words = new char[length];
    for (int i = 0; i < length; i++) {
      words[i] = (char) word();
    }
    segments.add(new Segment(code, address, words));
  }

  private void readLine() {
    int address = word();
    int line = word();
    int fileIndex = word();
    if (fileIndex < files.size()) {
      lines.add(new LineRecord(address, files.get(fileIndex), line));
    } else {
      linesWithoutFile++;
    }
  }

  private String name() {
    int length = word();
    require(length);
    position += length;
    return new String(bytes, position - length, length, UTF_8);
  }

  private int word() {
    require(2);
    position += 2;
    return (bytes[position - 2] & 0xFF) << 8 | (bytes[position - 1] & 0xFF);
  }

  private void require(int count) {
    if (bytes.length - position < count) {
      throw damaged("is cut short by the end of the file");
    }
  }

  private InvalidInputException damaged(String cause) {
    return ObjectFileCode.DAMAGED_OBJECT_FILE.exception(
        sourceName, "the object file is damaged: the record at byte " + recordStart + " " + cause);
  }

  private Diagnostic warning(ObjectFileCode code, String message) {
    return code.diagnostic(Severity.WARNING, sourceName, message);
  }
}
