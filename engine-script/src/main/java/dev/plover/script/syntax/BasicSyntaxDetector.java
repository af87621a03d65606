package dev.plover.script.syntax;

import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser.BehaviorContext;
import dev.plover.script.grammar.GameScriptParser.GuardedContext;
import dev.plover.script.grammar.GameScriptParser.ItemFieldContext;
import dev.plover.script.grammar.GameScriptParser.KeywordContext;
import dev.plover.script.grammar.GameScriptParser.NameContext;
import dev.plover.script.grammar.GameScriptParser.RoomFieldContext;
import dev.plover.script.grammar.GameScriptParser.TextContext;
import dev.plover.script.grammar.GameScriptParser.WordContext;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ErrorNode;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.ParseTreeListener;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Notes whether a script keeps to the basic language, which is that of release 0.1.0. */
final class BasicSyntaxDetector implements ParseTreeListener {
  private static final Set<String> SIDES = Set.of("north", "south", "east", "west");

  private boolean basic = true;

  /** Returns whether every token so far, in its place, is one of the basic language. */
  boolean isBasic() {
    return basic;
  }

  @Override
  public void visitTerminal(TerminalNode node) {
    basic = basic && isBasic(node.getSymbol(), node.getParent());
  }

  @Override
  public void visitErrorNode(ErrorNode node) {}

  @Override
  public void enterEveryRule(ParserRuleContext rule) {}

  @Override
  public void exitEveryRule(ParserRuleContext rule) {}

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
      // The grammar lists the older keywords first, and the older punctuation in one run.
      default ->
          type < GameScriptLexer.TITLE
              || (type >= GameScriptLexer.LBRACE && type <= GameScriptLexer.COMMA);
    };
  }
}
