package dev.plover.lc4.c;

import dev.plover.api.Source;
import dev.plover.api.support.CommonCode;
import dev.plover.lc4.c.emit.ProgramLabels;
import dev.plover.lc4.c.lower.GlobalTable;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.report.StackProbe;
import dev.plover.lc4.c.tree.TranslationUnit;
import dev.plover.lc4.isa.MemoryMap;
import java.util.Map;

/** Compiles the C files of one program, keeping their labels consistent and apart. */
public final class Compilation {
  /** A file with more code than this may well need the rest of memory for its library. */
  private static final int ROOMY_CODE = MemoryMap.CODE_SIZE * 5 / 8;

  private final ProgramLabels labels = new ProgramLabels();

  /** Keeps a label of hand-written assembly for the C name that is spelled exactly so. */
  public void reserve(String label) {
    labels.reserve(label);
  }

  /** Returns the label of an external name. */
  public String labelOf(String name) {
    return labels.external(name);
  }

  /**
   * Compiles one file.
   *
   * @throws dev.plover.api.InvalidInputException with its errors
   */
  public CompiledUnit compile(Source source, CompileOptions options) {
    try {
      return runPasses(source, options);
    } catch (StackOverflowError e) {
      // The parser probes the stack as it descends, but a later pass may need more than it did.
      throw CommonCode.TOO_LARGE.exception(source.name(), "the source is " + StackProbe.COMPLAINT);
    }
  }

  private CompiledUnit runPasses(Source source, CompileOptions options) {
    Reporter reporter = new Reporter(options.warnings());
    FrontEnd frontEnd = new FrontEnd(source, options, reporter);
    TranslationUnit unit = frontEnd.analyze();
    CompiledUnitWriter writer = generate(unit, options, /* mayGrow= */ true, reporter);
    if (options.optimization()
        && !options.callsKept()
        && writer.codeWords() > ROOMY_CODE
        && writer.codeWords() < 2 * MemoryMap.CODE_SIZE) {
      writer = generate(unit, options, /* mayGrow= */ false, reporter);
    }
    if (options.forPennSim()) {
      AddressInitializers.warnOfAny(writer.used(), reporter);
    }
    Map<String, Integer> macros =
        options.lineInfo() && !options.library() ? frontEnd.numericMacros() : Map.of();
    return writer.write(source, labels, options, unit.scope(), macros, reporter);
  }

  private static CompiledUnitWriter generate(
      TranslationUnit unit, CompileOptions options, boolean mayGrow, Reporter reporter) {
    GlobalTable globals = new GlobalTable(unit);
    return new CompiledUnitWriter(
        globals,
        new CodeGenerator(options, globals).generate(unit, mayGrow, reporter),
        options.optimization() && !options.callsKept());
  }
}
