package dev.plover.lc4.program;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.program.cinfo.CDebugTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The labels and source lines of everything that a machine has loaded. Immutable. Most runs never
 * ask for either, so the tables are built on first use.
 */
public final class DebugInfo {
  public static final DebugInfo EMPTY =
      new DebugInfo(new DebugTables(new LinkedHashMap<>(), new TreeMap<>(), List.of()), List.of());

  /** What the names of the bundled files start with in line records. */
  public static final String BUNDLED_FOLDER = "lc4-library/";

  /**
   * Past this many, programs are merged, so that a machine which keeps loading programs does not
   * keep them all.
   */
  private static final int MAX_UNMERGED = 16;

  private final DebugTables base;
  private final List<ObjectFile> unmerged;

  // Threads that race here build equal tables, so it does not matter whose are kept.
  private volatile @Nullable DebugTables merged;

  private DebugInfo(DebugTables base, List<ObjectFile> unmerged) {
    this.base = base;
    this.unmerged = unmerged;
  }

  /**
   * Reads what {@link #toBytes} wrote.
   *
   * @throws InvalidInputException if the bytes are damaged
   */
  public static DebugInfo read(String sourceName, byte[] bytes) {
    return new DebugInfo(DebugInfoCodec.read(sourceName, bytes), List.of());
  }

  /** Returns what is known once a program has been loaded over the others. */
  public DebugInfo with(ObjectFile program) {
    if (unmerged.size() == MAX_UNMERGED) {
      return new DebugInfo(tables(), List.of(program));
    }
    List<ObjectFile> programs = new ArrayList<>(unmerged);
    programs.add(program);
    return new DebugInfo(base, programs);
  }

  /** Returns every label's address, in loading order. */
  public Map<String, Integer> symbols() {
    return tables().symbols;
  }

  /** Returns whether a label is spelled exactly so. Builds no table. */
  public boolean hasSymbol(String label) {
    for (ObjectFile program : unmerged) {
      if (program.symbols().containsKey(label)) {
        return true;
      }
    }
    return base.symbols.containsKey(label);
  }

  /** Returns the address of a label in any letter case; an exact match is preferred. */
  public OptionalInt addressOf(String label) {
    Integer address = tables().symbols.get(label);
    if (address == null) {
      address = tables().symbolsInUpperCase.get(label.toUpperCase(Locale.ROOT));
    }
    return address == null ? OptionalInt.empty() : OptionalInt.of(address);
  }

  /** Returns the label at exactly this address; of several, the last loaded. */
  public Optional<String> labelAt(int address) {
    return Optional.ofNullable(tables().labels.get(address));
  }

  public Optional<SourceLine> sourceLine(int address) {
    return Optional.ofNullable(tables().lines.get(address));
  }

  /** Returns every known source line, by address. */
  public NavigableMap<Integer, SourceLine> sourceLines() {
    return tables().lines;
  }

  /** Returns what the compiler knows of the C that is loaded. It is the same object each time. */
  public CDebugTable c() {
    return tables().c();
  }

  /**
   * Returns whether an instruction is Plover's own: the bundled start-up code, library or operating
   * system. A course's library is the user's, for all that a machine can tell.
   */
  public boolean isBundled(int address) {
    SourceLine line = tables().lines.get(address);
    return line != null && line.file().startsWith(BUNDLED_FOLDER);
  }

  /** Returns bytes that depend on what is known, and not on how it came to be known. */
  public byte[] toBytes() {
    return DebugInfoCodec.write(tables());
  }

  private DebugTables tables() {
    DebugTables tables = merged;
    if (tables == null) {
      tables = unmerged.isEmpty() ? base : base.plus(unmerged);
      merged = tables;
    }
    return tables;
  }
}
