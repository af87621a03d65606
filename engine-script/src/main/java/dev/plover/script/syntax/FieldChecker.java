package dev.plover.script.syntax;

import static dev.plover.api.support.Excerpt.quote;

import dev.plover.script.model.ScriptCode;
import java.util.HashMap;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;

/** The rule that the fields of an item, a room and the level share: none comes twice. */
final class FieldChecker {
  private final String kind;
  private final String name;
  private final ErrorReporter reporter;
  private final Map<String, Integer> lines = new HashMap<>();
  private final String context;
  private boolean broken;

  /** Starts on the fields of a declaration, some of which a syntax error may have cost. */
  FieldChecker(String kind, String name, boolean broken, ErrorReporter reporter) {
    this.kind = kind;
    this.name = name;
    this.broken = broken;
    this.reporter = reporter;
    context = name.isEmpty() ? kind : kind + " " + name;
  }

  /** Returns the declaration as a diagnostic names it. */
  String owner() {
    return name.isEmpty() ? "the " + kind : kind + " " + quote(name);
  }

  /** Returns the declaration as a translation names it. */
  String context() {
    return context;
  }

  /** Returns whether a field is whole, and so can be read. */
  boolean isWhole(ParserRuleContext field) {
    broken |= field.exception != null;
    return field.exception == null;
  }

  /** Reports a field if it is the second of its label. */
  void once(ParserRuleContext field, String label) {
    Integer first = lines.putIfAbsent(label, field.getStart().getLine());
    if (first != null) {
      reporter.error(
          ScriptCode.DUPLICATE_FIELD,
          field.getStart(),
          owner() + " already has " + quote(label) + " on line " + first);
    }
  }

  /** Notes that a field was not understood, so that what is missing may only be misspelled. */
  void markBroken() {
    broken = true;
  }

  boolean isBroken() {
    return broken;
  }
}
