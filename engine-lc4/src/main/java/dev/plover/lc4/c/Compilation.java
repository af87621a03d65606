package dev.plover.lc4.c;

import dev.plover.api.Source;
import dev.plover.api.lc4.IncludeResolver;
import dev.plover.api.support.Limits;
import dev.plover.lc4.c.emit.ProgramLabels;
import dev.plover.lc4.c.lower.GlobalTable;
import dev.plover.lc4.c.parse.Parser;
import dev.plover.lc4.c.preprocess.Preprocessor;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.TranslationUnit;
import dev.plover.lc4.isa.MemoryMap;
import java.util.Map;
import java.util.Optional;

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
    Reporter reporter = new Reporter(options.warnings());
    Preprocessor preprocessor = preprocessor(source, options, reporter);
    TranslationUnit unit = Parser.parse(source, preprocessor, reporter, options.lccMode());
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
        options.lineInfo() && !options.library() ? preprocessor.numericMacros() : Map.of();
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

  private static Preprocessor preprocessor(
      Source source, CompileOptions options, Reporter reporter) {
    Limits.checkLength(source);
    Preprocessor preprocessor = new Preprocessor(source, new IncludeSearch(options), reporter);
    preprocessor.define("__STDC__", "1");
    // The same source must give the same program, and the standard allows a fixed date.
    preprocessor.define("__DATE__", "\"Jan  1 1970\"");
    preprocessor.define("__TIME__", "\"00:00:00\"");
    preprocessor.define("__LC4__", "1");
    preprocessor.define("__PLOVER__", "1");
    if (options.lccMode()) {
      preprocessor.define("__LCC__", "1");
    }
    for (Map.Entry<String, String> macro : options.macros().entrySet()) {
      preprocessor.define(macro.getKey(), macro.getValue());
    }
    return preprocessor;
  }

  /** The host's files, and then the library's. */
  private record IncludeSearch(CompileOptions options) implements IncludeResolver {
    @Override
    public Optional<Source> resolve(String name, boolean angled, Source includer) {
      Optional<Source> own = options.includes().resolve(name, angled, includer);
      return own.isPresent() ? own : options.systemHeaders().resolve(name, angled, includer);
    }
  }
}
