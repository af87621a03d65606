package dev.plover.lc4.link;

import dev.plover.api.Diagnostic;
import dev.plover.api.support.Diagnostics;
import dev.plover.lc4.asm.AsmToken;
import dev.plover.lc4.c.CompiledUnit;
import dev.plover.lc4.c.ExternalName;
import dev.plover.lc4.c.Piece;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The linker's global symbol table: which of the program's C files defines each external name. */
final class GlobalSymbols {
  private record GlobalDefinition(ExternalName name, Piece piece) {}

  private final List<CompiledUnit> units;
  private final Diagnostics diagnostics;
  private final Map<String, GlobalDefinition> byLabel = new LinkedHashMap<>();

  /** Reports each name that is defined twice, or used as what it is not. */
  GlobalSymbols(
      List<CompiledUnit> units, Map<String, AsmToken> assemblyLabels, Diagnostics diagnostics) {
    this.units = units;
    this.diagnostics = diagnostics;
    for (CompiledUnit unit : units) {
      Map<String, Piece> pieces = piecesByLabel(unit);
      for (ExternalName name : unit.defined()) {
        Piece piece = pieces.get(name.label());
        if (piece != null) {
          define(new GlobalDefinition(name, piece));
        }
        checkAgainstAssembly(name, assemblyLabels);
      }
    }
    for (CompiledUnit unit : units) {
      for (ExternalName use : unit.referenced()) {
        checkKind(use);
      }
    }
  }

  static Map<String, Piece> piecesByLabel(CompiledUnit unit) {
    Map<String, Piece> pieces = new HashMap<>();
    for (Piece piece : unit.pieces()) {
      pieces.put(piece.label(), piece);
    }
    return pieces;
  }

  Collection<ExternalName> names() {
    List<ExternalName> names = new ArrayList<>();
    for (GlobalDefinition definition : byLabel.values()) {
      names.add(definition.name());
    }
    return names;
  }

  /**
   * Returns all of the program's own code and data. What nothing uses is kept too, since a grader
   * or a debugger may want it.
   */
  @SuppressWarnings("ReferenceEquality") // Two files' "int x;" make equal pieces; only one is kept.
  List<InputSection> sections() {
    List<InputSection> sections = new ArrayList<>();
    for (CompiledUnit unit : units) {
      for (Piece piece : unit.pieces()) {
        GlobalDefinition chosen = byLabel.get(piece.label());
        if (chosen == null || chosen.piece() == piece) {
          sections.add(InputSection.of(unit, piece));
        }
      }
    }
    return sections;
  }

  /**
   * Merges common symbols: several files may say {@code int x;} and one of them give it a value.
   */
  private void define(GlobalDefinition next) {
    ExternalName name = next.name();
    GlobalDefinition earlier = byLabel.putIfAbsent(name.label(), next);
    if (earlier == null) {
      return;
    }
    ExternalName other = earlier.name();
    if (name.function() || other.function() || (!name.tentative() && !other.tentative())) {
      diagnostics.add(
          name.error(
              LinkCode.DUPLICATE_SYMBOL,
              "'"
                  + name.name()
                  + "' is already defined at "
                  + placeOf(other)
                  + "; keep one definition, or make each static"));
    } else if (next.piece().declaredWords() != earlier.piece().declaredWords()) {
      diagnostics.add(
          name.error(
              LinkCode.SYMBOL_SIZE_MISMATCH,
              "'"
                  + name.name()
                  + "' has a size of "
                  + next.piece().declaredWords()
                  + " here, but of "
                  + earlier.piece().declaredWords()
                  + " at "
                  + placeOf(other)));
    } else if (!name.tentative()) {
      byLabel.put(name.label(), next);
    }
  }

  private void checkAgainstAssembly(ExternalName name, Map<String, AsmToken> assemblyLabels) {
    AsmToken label = assemblyLabels.get(LibraryResolver.asLabel(name.label()));
    if (label != null) {
      diagnostics.add(
          name.error(
              LinkCode.SYMBOL_CLASHES_WITH_LABEL,
              "'"
                  + name.name()
                  + "' is also a label at "
                  + label.source().name()
                  + ":"
                  + label.line()
                  + ", where letter case is ignored; rename one, or make this static"));
    }
  }

  private void checkKind(ExternalName use) {
    GlobalDefinition definition = byLabel.get(use.label());
    if (definition != null && definition.name().function() != use.function()) {
      diagnostics.add(
          use.error(
              LinkCode.SYMBOL_KIND_MISMATCH,
              "'"
                  + use.name()
                  + "' is used as "
                  + kindOf(use)
                  + ", but is "
                  + kindOf(definition.name())
                  + " at "
                  + placeOf(definition.name())));
    }
  }

  private static String kindOf(ExternalName name) {
    return name.function() ? "a function" : "a variable";
  }

  private static String placeOf(ExternalName name) {
    Diagnostic place = name.place();
    return place.sourceName() + ":" + place.line();
  }
}
