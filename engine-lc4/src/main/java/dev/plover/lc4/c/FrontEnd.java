package dev.plover.lc4.c;

import dev.plover.api.Source;
import dev.plover.api.support.Limits;
import dev.plover.lc4.c.lint.Lints;
import dev.plover.lc4.c.parse.Parser;
import dev.plover.lc4.c.preprocess.Preprocessor;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.semantics.MiscasedCalls;
import dev.plover.lc4.c.tree.TranslationUnit;
import java.util.Map;

/** The passes from a source to its typed tree. No option for the code's sake affects them. */
final class FrontEnd {
  private final Source source;
  private final CompileOptions options;
  private final Reporter reporter;
  private final Preprocessor preprocessor;

  FrontEnd(Source source, CompileOptions options, Reporter reporter) {
    this.source = source;
    this.options = options;
    this.reporter = reporter;
    this.preprocessor = preprocessor(source, options, reporter);
  }

  /**
   * Returns the tree of a file, and reports its warnings.
   *
   * @throws dev.plover.api.InvalidInputException with its errors
   */
  TranslationUnit analyze() {
    Parser.Result parsed = Parser.parse(source, preprocessor, reporter, options.lccMode());
    if (options.lccMode()) {
      MiscasedCalls.resolve(parsed.unit(), /* alone= */ options.forPennSim(), reporter);
    }
    if (!options.warnings().isSilent()) {
      Lints.run(source, parsed.unit(), parsed.syntax(), options.lccMode(), reporter);
    }
    reporter.throwIfErrors();
    return parsed.unit();
  }

  /** Returns the macros that stand for one number at the end of the file. */
  Map<String, Integer> numericMacros() {
    return preprocessor.numericMacros();
  }

  private static Preprocessor preprocessor(
      Source source, CompileOptions options, Reporter reporter) {
    Limits.checkLength(source);
    Preprocessor preprocessor =
        new Preprocessor(source, options.includes(), options.systemHeaders(), reporter);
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
}
