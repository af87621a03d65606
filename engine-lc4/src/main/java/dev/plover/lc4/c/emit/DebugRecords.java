package dev.plover.lc4.c.emit;

import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.tree.FileScope;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.types.Type;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CVariable;
import dev.plover.lc4.program.cinfo.RecordBlock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes what the compiler knows of one file as {@linkplain RecordBlock debug records}. Each
 * function and datum carries its own, so that the linker can keep or drop it whole, and one more
 * block has what they share.
 */
public final class DebugRecords {
  /** Headers can declare far more names than a program uses, and none of them takes memory. */
  private static final int MAX_DECLARATIONS = 5000;

  private final String id;
  private final String fileName;
  private final FileScope scope;
  private final FileLabels labels;
  private final boolean library;
  private final RecordBlock shared;
  private final TypeRecords types;
  private final Map<Symbol, Global> emitted = new HashMap<>();

  /**
   * Starts on a file.
   *
   * @param used what the file defines or refers to
   * @param library whether to leave out what only somebody who debugs this file would want
   */
  public DebugRecords(
      String fileName, FileScope scope, List<Global> used, FileLabels labels, boolean library) {
    this.id = labels.unitId();
    this.fileName = FunctionPrinter.recordedName(fileName);
    this.scope = scope;
    this.labels = labels;
    this.library = library;
    this.shared = new RecordBlock(id, this.fileName);
    this.types = new TypeRecords(shared);
    for (Global global : used) {
      emitted.put(global.symbol, global);
    }
  }

  /** Returns the name by which the other pieces refer to the shared block. */
  public String id() {
    return id;
  }

  /** Returns a function's assembly with its records. */
  public String describe(MachineFunction code, String assembly) {
    if (code.words() > MemoryMap.CODE_SIZE) {
      return assembly;
    }
    Procedure procedure = code.procedure;
    Symbol symbol = procedure.function.symbol;
    RecordBlock out = new RecordBlock(id, fileName);
    out.record("function").name(symbol.name).flag(!procedure.function.isExternal());
    line(symbol.position, out.number(types.numberOf(symbol.type)));
    out.constant(buildOf(procedure)).number(code.bodyStart()).number(code.words());
    out.number(code.frameWords()).label(labels.of(procedure.function));
    FrameAnalysis.describe(code, out);
    if (!library) {
      locals(code, out);
      marks(code, out);
    }
    return out.around(assembly);
  }

  private static CFunction.Build buildOf(Procedure procedure) {
    if (procedure.optimized) {
      return CFunction.Build.OPTIMIZED;
    }
    return procedure.checked ? CFunction.Build.CHECKED : CFunction.Build.FRAMED;
  }

  private void locals(MachineFunction code, RecordBlock out) {
    LocalRanges ranges = new LocalRanges(code);
    for (Symbol variable : ranges.variables()) {
      CVariable.Kind kind =
          code.procedure.declaredParameters.contains(variable)
              ? CVariable.Kind.PARAMETER
              : kindOf(variable);
      variable(variable, kind, types.numberOf(variable.type), out.record("local"));
      Global global = emitted.get(variable);
      if (global == null) {
        out.location(ranges.homeOf(variable));
      } else {
        out.label(labels.of(global));
      }
      ranges.describe(variable, out);
      if (out.isOverLimit()) {
        return;
      }
    }
  }

  private void marks(MachineFunction code, RecordBlock out) {
    boolean started = false;
    for (MachineInstruction line : code.lines) {
      if (line.makesAddress) {
        (started ? out : out.record("address")).number(line.address + line.words() - 1);
        started = true;
      }
    }
    for (MachineInstruction line : code.lines) {
      if (line.remainder != null) {
        line(line.remainder, out.record("remainder").number(line.address));
      }
    }
  }

  /** Returns a datum's assembly with its record. */
  public String describe(Global datum, String assembly) {
    RecordBlock out = new RecordBlock(id, fileName);
    object(datum, out);
    return out.around(assembly);
  }

  /** Notes something that the file uses and does not define. */
  public void describeExtern(Global global) {
    if (!library) {
      object(global, shared);
    }
  }

  private void object(Global global, RecordBlock out) {
    Symbol symbol = global.symbol;
    int type = types.numberOf(symbol.type);
    out.record("object").flag(global.isExternal() || scope.names().get(symbol.name) == symbol);
    variable(symbol, kindOf(symbol), type, out);
    out.label(labels.of(global));
  }

  private void variable(Symbol symbol, CVariable.Kind kind, int type, RecordBlock out) {
    line(symbol.position, out.name(symbol.name).constant(kind).number(type));
  }

  private static CVariable.Kind kindOf(Symbol symbol) {
    if (symbol.name.isEmpty()) {
      return CVariable.Kind.LITERAL;
    }
    return switch (symbol.kind) {
      case EXTERNAL -> symbol.defined ? CVariable.Kind.GLOBAL : CVariable.Kind.EXTERN;
      case STATIC -> CVariable.Kind.STATIC;
      default -> CVariable.Kind.LOCAL;
    };
  }

  private void line(Position at, RecordBlock out) {
    String name = FunctionPrinter.recordedName(at.source().name());
    out.number(at.line()).name(name.equals(fileName) ? "" : name);
  }

  /** Returns the shared block, once everything else has been described. */
  public String finish(Map<String, Integer> macros, boolean guarded) {
    boolean usesCourseHeader = false;
    for (Symbol symbol : scope.names().values()) {
      usesCourseHeader |= symbol.type.isFunction() && symbol.name.startsWith("lc4_");
    }
    shared.record("file").flag(library).flag(guarded).flag(usesCourseHeader);
    if (!library) {
      declarations(macros);
    }
    types.finish();
    return shared.around("");
  }

  private void declarations(Map<String, Integer> macros) {
    int room = MAX_DECLARATIONS;
    for (Symbol symbol : scope.names().values()) {
      if (symbol.kind == Symbol.Kind.TYPEDEF && room-- > 0) {
        typeName("typedef", symbol.name, symbol.type);
      } else if (symbol.kind == Symbol.Kind.ENUMERATOR && room-- > 0) {
        constant(symbol.name, symbol.value, symbol.type);
      }
    }
    for (Map.Entry<String, Type> tag : scope.tags().entrySet()) {
      if (!tag.getKey().isEmpty() && room-- > 0) {
        typeName("tag", tag.getKey(), tag.getValue());
      }
    }
    for (Map.Entry<String, Integer> macro : macros.entrySet()) {
      int value = macro.getValue();
      if (!macro.getKey().startsWith("__") && room-- > 0) {
        constant(macro.getKey(), value, value > Short.MAX_VALUE ? Type.UNSIGNED : Type.INT);
      }
    }
  }

  private void typeName(String keyword, String name, Type type) {
    int number = types.numberOf(type);
    shared.record(keyword).name(name).number(number);
  }

  private void constant(String name, int value, Type type) {
    int number = types.numberOf(type);
    shared.record("constant").name(name).number((short) value).number(number);
  }
}
