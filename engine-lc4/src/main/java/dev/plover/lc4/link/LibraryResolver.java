package dev.plover.lc4.link;

import dev.plover.api.Source;
import dev.plover.lc4.c.Compilation;
import dev.plover.lc4.c.CompileOptions;
import dev.plover.lc4.c.CompiledUnit;
import dev.plover.lc4.c.ExternalName;
import dev.plover.lc4.c.Piece;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.runtime.BundledLibrary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Resolves the names that a program uses and does not define: in an object file given alongside, or
 * else in the library, by depth-first search over references. A library file is compiled when first
 * needed, and only what is reached is taken from it.
 */
final class LibraryResolver {
  private final Compilation compilation;
  private final WithheldFunctions withheld;
  private final Set<String> resolved = new HashSet<>();
  private final Map<String, Integer> objectLabels = new HashMap<>();
  private final Map<String, Integer> imports = new LinkedHashMap<>();
  private final Map<String, CompiledUnit> libraryUnits = new HashMap<>();
  private final List<InputSection> sections = new ArrayList<>();
  private boolean usesHeap;

  LibraryResolver(
      Compilation compilation, Collection<ObjectFile> objects, WithheldFunctions withheld) {
    this.withheld = withheld;
    this.compilation = compilation;
    for (ObjectFile object : objects) {
      for (Map.Entry<String, Integer> symbol : object.symbols().entrySet()) {
        if (symbol.getValue() < MemoryMap.OS_CODE) {
          objectLabels.put(asLabel(symbol.getKey()), symbol.getValue());
        }
      }
    }
  }

  /** Returns a name as the assembler sees it. */
  static String asLabel(String name) {
    return name.toUpperCase(Locale.ROOT);
  }

  /** Returns the C name of everything in the library. */
  static List<String> libraryNames() {
    List<String> names = new ArrayList<>(BundledLibrary.routines().keySet());
    names.addAll(BundledLibrary.functions().keySet());
    return names;
  }

  /** Notes that the program defines a label itself, so that nothing else is taken for it. */
  void define(String label) {
    resolved.add(asLabel(label));
  }

  /** Provides what a label in assembly stands for, and returns whether there is any such thing. */
  boolean resolve(String label) {
    if (isResolved(label)) {
      return !withheld.isCopy(label);
    }
    for (String name : BundledLibrary.routines().keySet()) {
      if (name.equalsIgnoreCase(label)) {
        return resolve(name, name);
      }
    }
    for (String name : BundledLibrary.functions().keySet()) {
      // Not always the name itself: div, for one, is an instruction.
      String own = compilation.labelOf(name);
      if (own.equalsIgnoreCase(label)) {
        return resolve(name, own);
      }
    }
    return false;
  }

  /** Provides what a name in C stands for, and returns whether there is any such thing. */
  boolean resolve(String name, String label) {
    if (withheld.contains(name)) {
      return isResolved(label);
    }
    return !withheld.isCopy(name) && include(name, label);
  }

  private boolean include(String name, String label) {
    if (isResolved(label)) {
      return true;
    }
    if (name.equals(MemoryLayout.HEAP_START) || name.equals(MemoryLayout.HEAP_END)) {
      usesHeap = true;
      return true;
    }
    Source routine = BundledLibrary.routines().get(withheld.original(name));
    if (routine != null) {
      includeRoutine(name, AssemblySummary.of(withheld.renameIn(routine)));
      return true;
    }
    Source file = BundledLibrary.functions().get(withheld.original(name));
    if (file != null) {
      includePiece(compile(file), label);
    }
    return file != null;
  }

  /** Returns what was taken from the library. */
  List<InputSection> sections() {
    return sections;
  }

  /** Returns the labels that were found in object files. */
  Map<String, Integer> imports() {
    return imports;
  }

  /** Returns whether something uses the heap's labels, and the program does not define them. */
  boolean needsHeap() {
    return usesHeap;
  }

  private boolean isResolved(String spelling) {
    String label = asLabel(spelling);
    Integer address = objectLabels.get(label);
    if (address != null && resolved.add(label)) {
      imports.put(label, address);
    }
    return resolved.contains(label);
  }

  private void includeRoutine(String name, AssemblySummary routine) {
    resolved.addAll(routine.defined().keySet());
    sections.add(InputSection.of(name, routine));
    for (String label : routine.used().keySet()) {
      // If the program's own library defines STACK_SAVER, the routine shares that word.
      resolve(label);
    }
  }

  private CompiledUnit compile(Source file) {
    CompiledUnit unit = libraryUnits.get(file.name());
    if (unit == null) {
      // None of the program's options: its macros, headers and --lcc are not the library's.
      CompileOptions options =
          CompileOptions.defaults()
              .withLibrary(true)
              .withLineInfo(true)
              .withSystemHeaders(BundledLibrary.headers());
      unit = compilation.compile(file, withheld.renameIn(options));
      libraryUnits.put(file.name(), unit);
    }
    return unit;
  }

  private void includePiece(CompiledUnit unit, String label) {
    if (isResolved(label)) {
      return;
    }
    Piece piece = GlobalSymbols.piecesByLabel(unit).get(label);
    if (piece == null) {
      for (ExternalName name : unit.referenced()) {
        if (name.label().equals(label) && include(name.name(), label)) {
          return;
        }
      }
      throw new IllegalStateException(unit.source() + " uses " + label + ", which is not defined");
    }
    define(label);
    sections.add(InputSection.of(unit, piece));
    // Sorted, since a set's order would move the library about from one run to the next.
    for (String reference : new TreeSet<>(piece.references())) {
      includePiece(unit, reference);
    }
  }
}
