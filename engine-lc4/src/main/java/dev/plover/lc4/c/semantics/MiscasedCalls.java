package dev.plover.lc4.c.semantics;

import com.google.common.base.Ascii;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import dev.plover.lc4.c.tree.FunctionDefinition;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.c.tree.TranslationUnit;
import java.util.HashMap;
import java.util.Map;

/**
 * Lets a call of {@code Wipe} reach the file's {@code wipe}, as it does under lcc, whose names
 * become labels of an assembler that ignores case.
 */
public final class MiscasedCalls {
  private MiscasedCalls() {}

  /**
   * Points each such name at its definition, with a warning.
   *
   * @param alone whether no linker follows; one could find a declared name in another file
   */
  public static void resolve(TranslationUnit unit, boolean alone, Reporter reporter) {
    Map<String, Symbol> defined = new HashMap<>();
    for (FunctionDefinition function : unit.functions()) {
      if (function.symbol().kind == Symbol.Kind.EXTERNAL) {
        defined.putIfAbsent(Ascii.toUpperCase(function.symbol().name), function.symbol());
      }
    }
    for (Symbol called : unit.staticSymbols()) {
      Symbol meant = defined.get(Ascii.toUpperCase(called.name));
      Position at = called.firstUse;
      if (meant != null
          && at != null
          && called.type.isFunction()
          && !called.defined
          && (alone || called.implicit)) {
        called.aliasOf = meant;
        reporter.warning(
            CWarning.NAME_CASE,
            at,
            Reporter.quote(called.name)
                + " is not defined here, so "
                + Reporter.quote(meant.name)
                + " is called: under lcc, names ignore case");
      }
    }
  }
}
