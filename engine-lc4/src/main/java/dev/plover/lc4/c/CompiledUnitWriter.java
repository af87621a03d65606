package dev.plover.lc4.c;

import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Source;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.emit.DataPrinter;
import dev.plover.lc4.c.emit.DebugRecords;
import dev.plover.lc4.c.emit.FileLabels;
import dev.plover.lc4.c.emit.FunctionPrinter;
import dev.plover.lc4.c.emit.MachineFunction;
import dev.plover.lc4.c.emit.ProgramLabels;
import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.lower.GlobalTable;
import dev.plover.lc4.c.report.LineIndex;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.FileScope;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.isa.MemoryMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes out what a file defines and uses, as pieces and names for the linker. */
final class CompiledUnitWriter {
  private final Map<Global, MachineFunction> functions;
  private final List<Global> used = new ArrayList<>();

  /** Leaves out what is static and unused, if asked to. */
  CompiledUnitWriter(GlobalTable globals, Map<Global, MachineFunction> functions, boolean prunes) {
    this.functions = functions;
    Set<Global> reached = new HashSet<>();
    for (Global global : globals.all()) {
      if (global.symbol.defined
          && (global.isExternal()
              || (!prunes && !global.symbol.name.isEmpty() && !global.symbol.inline))) {
        reached.add(global);
      }
    }
    Deque<Global> pending = new ArrayDeque<>(reached);
    while (!pending.isEmpty()) {
      for (Global reference : referencesOf(pending.pop())) {
        if (reached.add(reference)) {
          pending.push(reference);
        }
      }
    }
    for (Global global : globals.all()) {
      if (reached.contains(global)) {
        used.add(global);
      }
    }
  }

  /** Returns what the file defines or refers to, and does not leave out. */
  List<Global> used() {
    return used;
  }

  /** Returns the words of code, with the gaps that align each function. */
  long codeWords() {
    long words = 0;
    for (Global global : used) {
      MachineFunction code = functions.get(global);
      words += code == null ? 0 : Piece.aligned(code.words());
    }
    return words;
  }

  CompiledUnit write(
      Source source,
      ProgramLabels programLabels,
      CompileOptions options,
      FileScope scope,
      Map<String, Integer> macros,
      Reporter reporter) {

    FileLabels labels = new FileLabels(programLabels, source.name());
    nameExternals(labels);
    LineIndex lines = new LineIndex();
    FunctionPrinter functionText = new FunctionPrinter(labels, lines, options.lineInfo());
    DebugRecords records =
        options.lineInfo()
            ? new DebugRecords(source.name(), scope, used, labels, options.library())
            : null;
    List<Piece> code = new ArrayList<>();
    List<Piece> data = new ArrayList<>();
    List<ExternalName> defined = new ArrayList<>();
    List<ExternalName> referenced = new ArrayList<>();
    for (Global global : used) {
      Symbol symbol = global.symbol;
      Interrupts.check();
      MachineFunction function = functions.get(global);
      if (function != null) {
        checkFrame(symbol, function, reporter);
        String text = functionText.of(global, function);
        code.add(
            piece(
                global,
                labels,
                function.words(),
                records,
                records == null ? text : records.describe(function, text)));
      } else if (symbol.defined) {
        int guard = options.guarded() ? 1 : 0;
        String text = DataPrinter.of(global, labels, guard);
        data.add(
            piece(
                global,
                labels,
                global.words() + guard,
                records,
                records == null ? text : records.describe(global, text)));
      } else if (records != null) {
        records.describeExtern(global);
      }
      if (global.isExternal()) {
        Position at = symbol.defined || symbol.firstUse == null ? symbol.position : symbol.firstUse;
        boolean tentative = symbol.defined && function == null && symbol.initializers == null;
        (symbol.defined ? defined : referenced)
            .add(
                new ExternalName(
                    symbol.name,
                    labels.of(global),
                    global.isFunction(),
                    tentative,
                    lines.diagnostic(Severity.NOTE, CodegenCode.EXTERNAL_NAME, at, "")));
      }
    }
    reporter.throwIfErrors();
    code.addAll(data);
    if (records != null) {
      String shared = records.finish(macros, options.guarded());
      code.add(new Piece("the debug records", records.id(), false, 0, 0, Set.of(), shared));
    }
    return new CompiledUnit(source, code, defined, referenced, reporter.warnings());
  }

  /**
   * Of names that differ only in case, the one in lower case keeps its spelling, whichever comes
   * first, so that files compiled apart agree.
   */
  private void nameExternals(FileLabels labels) {
    NavigableMap<String, Global> byName = new TreeMap<>();
    for (Global global : used) {
      if (global.isExternal()) {
        byName.put(global.symbol.name, global);
      }
    }
    for (Global global : byName.descendingMap().values()) {
      labels.of(global);
    }
  }

  private static void checkFrame(Symbol function, MachineFunction code, Reporter reporter) {
    int room = MemoryMap.OS_CODE - MemoryMap.USER_DATA;
    if (code.frameWords() > room) {
      reporter.error(
          CodegenCode.FRAME_TOO_BIG,
          function.position,
          "the local variables of "
              + Reporter.quote(function.name)
              + " are too big for memory by "
              + (code.frameWords() - room)
              + " words; data and stack share "
              + room);
    }
  }

  private Piece piece(
      Global global, FileLabels labels, int words, @Nullable DebugRecords records, String text) {
    Set<String> references = new LinkedHashSet<>();
    for (Global reference : referencesOf(global)) {
      references.add(labels.of(reference));
    }
    if (records != null) {
      references.add(records.id());
    }
    Symbol symbol = global.symbol;
    String name =
        !symbol.name.isEmpty()
            ? symbol.name
            : (symbol.text == null ? "the initialiser" : "the string")
                + " at line "
                + symbol.position.line();
    return new Piece(
        name,
        labels.of(global),
        global.isFunction(),
        words,
        global.isFunction() ? 0 : words - global.words(),
        references,
        text);
  }

  private Set<Global> referencesOf(Global global) {
    MachineFunction function = functions.get(global);
    if (function != null) {
      return function.references();
    }
    Set<Global> references = new LinkedHashSet<>();
    for (Value word : global.contents.values()) {
      if (word instanceof Address address) {
        references.add((Global) address.object());
      }
    }
    return references;
  }
}
