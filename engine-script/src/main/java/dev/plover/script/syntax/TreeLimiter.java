package dev.plover.script.syntax;

import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Limits;
import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser.BehaviorContext;
import dev.plover.script.grammar.GameScriptParser.BlockContext;
import dev.plover.script.grammar.GameScriptParser.ConditionContext;
import dev.plover.script.grammar.GameScriptParser.DeclarationContext;
import dev.plover.script.grammar.GameScriptParser.GuardedContext;
import dev.plover.script.grammar.GameScriptParser.ItemFieldContext;
import dev.plover.script.grammar.GameScriptParser.KeywordContext;
import dev.plover.script.grammar.GameScriptParser.NameContext;
import dev.plover.script.grammar.GameScriptParser.RoomFieldContext;
import dev.plover.script.grammar.GameScriptParser.TextContext;
import dev.plover.script.grammar.GameScriptParser.WordContext;
import java.util.Set;
import java.util.function.Consumer;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ErrorNode;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.ParseTreeListener;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the parse tree small: hands over each declaration as it ends and then drops it, and refuses
 * one that is too long or too deep. Since it sees every token in its place, it also notes whether
 * the script keeps to the basic language.
 */
final class TreeLimiter implements ParseTreeListener {
  private static final int MAX_DECLARATION_TOKENS = 500_000;

  private static final Set<String> SIDES = Set.of("north", "south", "east", "west");

  private final ErrorReporter reporter;
  private final Consumer<DeclarationContext> reader;
  private int tokens;
  private @Nullable DeclarationContext ended;
  private int depth;
  private boolean basic = true;

  TreeLimiter(ErrorReporter reporter, Consumer<DeclarationContext> reader) {
    this.reporter = reporter;
    this.reader = reader;
  }

  /** Returns whether the script so far uses nothing that release 0.1.0 lacks. */
  boolean isBasic() {
    return basic;
  }

  @Override
  public void enterEveryRule(ParserRuleContext rule) {
    flush();
    if (nests(rule) && ++depth > Limits.NESTING) {
      throw reporter.stop(
          CommonCode.TOO_LARGE,
          ErrorReporter.positionOf(rule.getStart()),
          "blocks and conditions are nested over the limit of " + Limits.NESTING);
    }
  }

  @Override
  public void exitEveryRule(ParserRuleContext rule) {
    if (nests(rule)) {
      depth--;
    } else if (rule instanceof DeclarationContext declaration) {
      ended = declaration;
      rule.getParent().removeLastChild();
      tokens = 0;
    }
  }

  @Override
  public void visitTerminal(TerminalNode node) {
    basic = basic && isBasic(node.getSymbol(), node.getParent());
    if (++tokens > MAX_DECLARATION_TOKENS) {
      throw reporter.stop(
          CommonCode.TOO_LARGE,
          ErrorReporter.positionOf(node.getSymbol()),
          "this declaration is over the limit of 500,000 words and punctuation marks");
    }
  }

  @Override
  public void visitErrorNode(ErrorNode node) {
    visitTerminal(node);
  }

  private static boolean nests(ParserRuleContext rule) {
    return rule instanceof BlockContext || rule instanceof ConditionContext;
  }

  private static boolean isBasic(Token token, ParseTree rule) {
    int type = token.getType();
    ParseTree word = rule instanceof KeywordContext ? rule.getParent() : rule;
    if (word instanceof NameContext || word instanceof WordContext) {
      return !(word.getParent() instanceof TextContext);
    }
    return switch (type) {
      case GameScriptLexer.NAME -> SIDES.contains(token.getText());
      case GameScriptLexer.IN -> !(rule instanceof RoomFieldContext);
      case GameScriptLexer.IF -> !(rule instanceof GuardedContext);
      case GameScriptLexer.STRING -> rule instanceof TextContext;
      case GameScriptLexer.ACTIONS ->
          !(rule instanceof BehaviorContext) || rule.getParent() instanceof ItemFieldContext;
      default ->
          type < GameScriptLexer.TITLE
              || (type >= GameScriptLexer.LBRACE && type <= GameScriptLexer.COMMA);
    };
  }

  /**
   * Hands over the declaration that has ended, if there is one. That waits for the parser to go on,
   * since it also leaves every rule on its way out of an interrupt or an overflow.
   */
  void flush() {
    DeclarationContext declaration = ended;
    if (declaration != null) {
      ended = null;
      reader.accept(declaration);
    }
  }
}
