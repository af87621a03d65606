package dev.plover.script.syntax;

import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser.AppearanceContext;
import dev.plover.script.model.Appearance;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.model.Text;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Reads the names and descriptions of one room or item. */
final class AppearanceReader {
  private final Scope scope;
  private final FieldChecker fields;
  private final List<Appearance.Variant> variants = new ArrayList<>();
  private @Nullable Text description;
  private @Nullable String displayName;
  private @Nullable String article;

  AppearanceReader(Scope scope, FieldChecker fields) {
    this.scope = scope;
    this.fields = fields;
  }

  /** Returns the words by which players know something, which cannot be blank. */
  static String readName(TerminalNode quoted, ErrorReporter reporter) {
    String name = StringLiterals.read(quoted).strip();
    if (name.isEmpty()) {
      reporter.error(ScriptCode.EMPTY_NAME, quoted.getSymbol(), "a name or label cannot be blank");
    }
    return name;
  }

  // appearance : 'description' ('when' condition)? ':' text ';'
  //            | ('name' | 'article') ':' STRING ';'
  void read(AppearanceContext field) {
    if (field.condition() != null) {
      variants.add(
          new Appearance.Variant(
              scope.expressions.condition(field.condition()),
              scope.expressions.text(field.text(), fields.context())));
      return;
    }
    fields.once(field, field.kind.getText());
    switch (field.kind.getType()) {
      case GameScriptLexer.NAME_WORD -> displayName = readName(field.STRING(), scope.reporter);
      case GameScriptLexer.ARTICLE -> article = StringLiterals.read(field.STRING()).strip();
      default -> description = scope.expressions.text(field.text(), fields.context());
    }
  }

  Appearance finish(Token name, boolean plural) {
    if (description == null) {
      if (!fields.isBroken()) {
        String lack = variants.isEmpty() ? "no description" : "no description without 'when'";
        scope.reporter.error(
            ScriptCode.MISSING_DESCRIPTION,
            name,
            fields.owner() + " has " + lack + "; add description: \"...\";");
      }
      description = new Text("", List.of(""), List.of(), ErrorReporter.positionOf(name));
    }
    return new Appearance(displayName, article, plural, description, List.copyOf(variants));
  }
}
