package dev.plover.script.syntax;

import static dev.plover.api.support.Excerpt.quote;

import dev.plover.script.model.ScriptCode;
import java.util.HashMap;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** The rules that the fields of one item or room share: none twice, and a description. */
final class FieldChecker {
  private final String owner;
  private final Token name;
  private final ErrorReporter reporter;
  private final Map<String, Integer> lines = new HashMap<>();
  private @Nullable String description;
  private boolean broken;

  /** Starts on the fields of a declaration, some of which a syntax error may have cost. */
  FieldChecker(String kind, Token name, boolean broken, ErrorReporter reporter) {
    this.owner = kind + " " + quote(name.getText());
    this.name = name;
    this.broken = broken;
    this.reporter = reporter;
  }

  String owner() {
    return owner;
  }

  /** Returns whether a field is whole and so can be read. Reports it if it is a second one. */
  boolean accept(ParserRuleContext field, String label) {
    if (field.exception != null) {
      broken = true;
      return false;
    }
    Integer first = lines.putIfAbsent(label, field.getStart().getLine());
    if (first != null) {
      reporter.error(
          ScriptCode.DUPLICATE_FIELD,
          field.getStart(),
          owner + " already has " + quote(label) + " on line " + first);
    }
    return true;
  }

  /** Notes that a field was not understood, so that what is missing may only be misspelled. */
  void markBroken() {
    broken = true;
  }

  boolean isBroken() {
    return broken;
  }

  void describe(TerminalNode text) {
    description = StringLiterals.read(text);
  }

  String description() {
    if (description == null && !broken) {
      reporter.error(
          ScriptCode.MISSING_DESCRIPTION,
          name,
          owner + " has no description; add description: \"...\";");
    }
    return description == null ? "" : description;
  }
}
