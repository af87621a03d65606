package dev.plover.script.syntax;

import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Limits;
import dev.plover.script.grammar.GameScriptParser.BlockContext;
import dev.plover.script.grammar.GameScriptParser.ConditionContext;
import dev.plover.script.grammar.GameScriptParser.DeclarationContext;
import java.util.function.Consumer;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ErrorNode;
import org.antlr.v4.runtime.tree.ParseTreeListener;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the parse tree small: hands over each declaration as it ends and then drops it, and refuses
 * one that is too long or too deep.
 */
final class TreeLimiter implements ParseTreeListener {
  private static final int MAX_DECLARATION_TOKENS = 500_000;

  private final ErrorReporter reporter;
  private final Consumer<DeclarationContext> reader;
  private int tokens;
  private @Nullable DeclarationContext ended;
  private int depth;

  TreeLimiter(ErrorReporter reporter, Consumer<DeclarationContext> reader) {
    this.reporter = reporter;
    this.reader = reader;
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
