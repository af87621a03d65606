package dev.plover.lc4.program;

import static java.util.Objects.requireNonNull;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Program;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.program.cinfo.FileRecords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A program as the toolchain and the machine see it. Immutable. */
public final class ObjectFile implements Program {
  private final byte[] bytes;
  private final List<Segment> segments;
  private final Map<String, Integer> symbols;
  private final List<LineRecord> lines;
  private final List<Diagnostic> warnings;
  private final List<FileRecords> debugRecords;

  /**
   * Takes over the array and the map, which the caller must not change again.
   *
   * @param lines may say more than the bytes do, since the assembler knows every instruction's line
   */
  public ObjectFile(
      byte[] bytes,
      List<Segment> segments,
      Map<String, Integer> symbols,
      List<LineRecord> lines,
      List<Diagnostic> warnings) {
    this(bytes, segments, symbols, lines, warnings, List.of());
  }

  private ObjectFile(
      byte[] bytes,
      List<Segment> segments,
      Map<String, Integer> symbols,
      List<LineRecord> lines,
      List<Diagnostic> warnings,
      List<FileRecords> debugRecords) {
    this.debugRecords = List.copyOf(debugRecords);
    this.bytes = bytes;
    this.segments = List.copyOf(segments);
    this.symbols = Collections.unmodifiableMap(symbols);
    this.lines = List.copyOf(lines);
    this.warnings = List.copyOf(warnings);
  }

  /** Returns the program itself, or one read from its bytes if a host implemented it. */
  public static ObjectFile from(Program program) {
    return program instanceof ObjectFile file ? file : read("program", program.toBytes());
  }

  /**
   * Reads an object file.
   *
   * @throws InvalidInputException if it is damaged or too long
   */
  public static ObjectFile read(String sourceName, byte[] bytes) {
    return ObjectReader.read(sourceName, bytes);
  }

  /** Returns one program that loads as the given ones do in turn. */
  public static ObjectFile merge(List<ObjectFile> parts) {
    List<Segment> segments = new ArrayList<>();
    Map<String, Integer> symbols = new LinkedHashMap<>();
    List<LineRecord> known = new ArrayList<>();
    List<LineRecord> recorded = new ArrayList<>();
    List<Diagnostic> warnings = new ArrayList<>();
    List<FileRecords> debugRecords = new ArrayList<>();
    for (ObjectFile part : parts) {
      debugRecords.addAll(part.debugRecords);
      Interrupts.check();
      segments.addAll(part.segments);
      symbols.putAll(part.symbols);
      known.addAll(part.lines);
      recorded.addAll(part.recordedLines());
      warnings.addAll(part.warnings);
    }
    Set<String> files = new LinkedHashSet<>();
    for (LineRecord line : recorded) {
      files.add(requireNonNull(line.file()));
    }
    Interrupts.check();
    byte[] bytes = ObjectWriter.write(segments, symbols, files, recorded);
    return new ObjectFile(bytes, segments, symbols, known, warnings, debugRecords);
  }

  /** Returns the code and data in loading order: where two overlap, the later wins. */
  public List<Segment> segments() {
    return segments;
  }

  /** Returns the known source lines. Where two are for one address, the later wins. */
  public List<LineRecord> lines() {
    return lines;
  }

  /** Returns just the lines that the bytes record, and of those the ones that name a file. */
  public List<LineRecord> recordedLines() {
    return read("program", bytes).lines;
  }

  /** Returns this program with other warnings, for a tool that has some of its own to report. */
  public ObjectFile withWarnings(List<Diagnostic> warnings) {
    return new ObjectFile(bytes, segments, symbols, lines, warnings, debugRecords);
  }

  /** Returns what the compiler knew of its C, which the bytes have no room for. */
  public List<FileRecords> debugRecords() {
    return debugRecords;
  }

  public ObjectFile withDebugRecords(List<FileRecords> records) {
    return new ObjectFile(bytes, segments, symbols, lines, warnings, records);
  }

  @Override
  public byte[] toBytes() {
    return bytes.clone();
  }

  /** Returns the symbols in the order of their records. */
  @Override
  public Map<String, Integer> symbols() {
    return symbols;
  }

  @Override
  public List<Diagnostic> warnings() {
    return warnings;
  }

  @Override
  public String toString() {
    int words = segments.stream().mapToInt(Segment::length).sum();
    return "LC4 program of " + words + " words and " + symbols.size() + " symbols";
  }
}
