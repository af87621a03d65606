package dev.plover.lc4.program;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Program;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** A program as the toolchain and the machine see it. Immutable. */
public final class ObjectFile implements Program {
  private final byte[] bytes;
  private final List<Segment> segments;
  private final Map<String, Integer> symbols;
  private final List<LineRecord> lines;
  private final List<Diagnostic> warnings;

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

  /** Returns the code and data in loading order: where two overlap, the later wins. */
  public List<Segment> segments() {
    return segments;
  }

  /** Returns the known source lines. Where two are for one address, the later wins. */
  public List<LineRecord> lines() {
    return lines;
  }

  /** Returns this program with other warnings, for a tool that has some of its own to report. */
  public ObjectFile withWarnings(List<Diagnostic> warnings) {
    return new ObjectFile(bytes, segments, symbols, lines, warnings);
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
}
