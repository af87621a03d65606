package dev.plover.lc4.c.preprocess;

import dev.plover.api.InvalidInputException;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Interrupts;
import dev.plover.lc4.c.report.CWarning;
import dev.plover.lc4.c.report.Position;
import dev.plover.lc4.c.report.Reporter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The macros now defined, and the budget that all their expansions share. */
final class MacroTable {
  static final int MAX_TOKENS = 5_000_000;

  /** Expansions that vanish or are rescanned cost time without giving tokens. */
  private static final int MAX_WORK = 4 * MAX_TOKENS;

  /** Tokens in definitions stay in memory to the end. */
  private static final int MAX_DEFINITION_TOKENS = 1_000_000;

  private final Map<String, Macro> macros = new HashMap<>();
  private final Set<String> expanding = new HashSet<>();
  private final Reporter reporter;
  private long work;
  private int definitionTokens;
  private int depth;

  MacroTable(Reporter reporter) {
    this.reporter = reporter;
  }

  void define(Macro macro, Position at) {
    definitionTokens += macro.body().size() + macro.parameters().size() + 2;
    checkBuffered(definitionTokens, at);
    Macro old = macros.put(macro.name(), macro);
    if (old != null && !old.isSameAs(macro)) {
      reporter.warning(
          CWarning.MACRO_REDEFINED,
          at,
          "the macro " + Reporter.quote(macro.name()) + " is redefined differently");
    }
  }

  void undefine(String name) {
    macros.remove(name);
  }

  @Nullable Macro find(String name) {
    return macros.get(name);
  }

  SortedMap<String, Integer> numeric() {
    SortedMap<String, Integer> values = new TreeMap<>();
    for (Macro macro : macros.values()) {
      Integer value = macro.numericValue();
      if (value != null) {
        values.put(macro.name(), value);
      }
    }
    return values;
  }

  boolean isDefined(String name) {
    return macros.containsKey(name) || name.equals("__LINE__") || name.equals("__FILE__");
  }

  boolean isExpanding(Macro macro) {
    return expanding.contains(macro.name());
  }

  void beginExpansion(Macro macro, Position at) {
    expanding.add(macro.name());
    descend(at);
  }

  void endExpansion(Macro macro) {
    expanding.remove(macro.name());
    ascend();
  }

  void descend(Position at) {
    reporter.checkNesting(++depth, at, "macros");
  }

  void ascend() {
    depth--;
  }

  void countWork(int tokens, Position at) {
    Interrupts.check();
    work += tokens;
    if (work > MAX_WORK) {
      throw tooManyTokens(at);
    }
  }

  void checkBuffered(int tokens, Position at) {
    if (tokens > MAX_DEFINITION_TOKENS) {
      throw reporter.fatal(
          CommonCode.TOO_LARGE,
          at,
          "directives and macro arguments are over the limit of 1 million tokens");
    }
  }

  InvalidInputException tooManyTokens(Position at) {
    return reporter.fatal(
        CommonCode.TOO_LARGE,
        at,
        "the source is over the limit of 5 million tokens after macro expansion");
  }
}
