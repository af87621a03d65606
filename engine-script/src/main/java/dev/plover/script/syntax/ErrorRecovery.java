package dev.plover.script.syntax;

import static dev.plover.api.support.Excerpt.quote;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser;
import dev.plover.script.grammar.GameScriptParser.RoomFieldContext;
import dev.plover.script.grammar.GameScriptParser.TermContext;
import dev.plover.script.model.Heading;
import dev.plover.script.model.Position;
import dev.plover.script.model.ScriptCode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.IntervalSet;

/**
 * Reports syntax errors in an author's words, one for each mistake, and resumes at the next
 * statement, field or declaration. A tree that it leaves has {@code exception} set on the broken
 * statement, field or declaration, and is whole everywhere else.
 */
final class ErrorRecovery extends DefaultErrorStrategy {
  private static final List<String> DECLARATIONS =
      words("room item action flag number title opening start inventory actions on before each");
  private static final List<String> ITEM_FIELDS =
      words("description name article plural scenery hidden actions secret_items on before");
  private static final List<String> DIRECTIONS =
      Stream.of(Heading.values()).map(Heading::word).toList();
  private static final List<String> ROOM_FIELDS =
      ImmutableList.<String>builder()
          .addAll(words("description name article dark items exit actions on before each"))
          .addAll(DIRECTIONS)
          .build();
  private static final List<String> STATEMENTS =
      words("print if set clear add subtract give consume put move cue refuse win lose");

  private final ErrorReporter reporter;
  private final ReportingLexer tokens;
  private final Set<String> skippedDeclarations = new HashSet<>();
  private final Set<ParserRuleContext> listsWithGaps = new HashSet<>();
  private int lastReported = -1;
  private boolean skippedWin;

  ErrorRecovery(ErrorReporter reporter, ReportingLexer tokens) {
    this.reporter = reporter;
    this.tokens = tokens;
  }

  /** Returns the error for a word that starts a field of a room and is none of them. */
  static String unknownDirection(String word, ErrorReporter reporter) {
    String suggestion = reporter.didYouMean(word, ROOM_FIELDS);
    if (suggestion.isEmpty()) {
      return "unknown direction "
          + quote(word)
          + "; an exit goes by the compass, up, down, in or out, or starts with the word 'exit'";
    }
    boolean meantDirection = DIRECTIONS.stream().anyMatch(each -> suggestion.contains(quote(each)));
    return (meantDirection ? "unknown direction " : "unknown field ") + quote(word) + suggestion;
  }

  /** Returns whether a {@code win} statement may have been lost to a syntax error. */
  boolean mayHaveMissedWin() {
    return skippedWin;
  }

  /** Returns whether skipped text looked like a declaration of this name. */
  boolean mayHaveSkipped(String name) {
    return skippedDeclarations.contains(name);
  }

  /** Returns whether some of a list of fields was skipped. Each list can be asked about once. */
  boolean skippedPartOf(ParserRuleContext list) {
    return !listsWithGaps.isEmpty() && listsWithGaps.remove(list);
  }

  /** Before each element of a list, skips whatever can neither start one nor end the list. */
  @Override
  public void sync(Parser parser) {
    List<String> starts = startsOfElements(parser.getContext());
    if (starts.isEmpty()) {
      return;
    }
    TokenStream in = parser.getInputStream();
    IntervalSet first = parser.getExpectedTokensWithinCurrentRule();
    while (!first.contains(in.LA(1)) && !endsList(in)) {
      Token found = in.LT(1);
      String suggestion = reporter.didYouMean(found.getText(), starts);
      report(found, unexpected(found, parser.getContext(), starts, suggestion));
      listsWithGaps.add(parser.getContext());
      skipElement(in);
    }
  }

  /** Supplies forgotten punctuation where what follows makes sense after it. */
  @Override
  public Token recoverInline(Parser parser) {
    TokenStream in = parser.getInputStream();
    int expected = parser.getExpectedTokens().getMinElement();
    boolean punctuation = expected >= GameScriptLexer.LBRACE && expected <= GameScriptLexer.COMMA;
    if (punctuation
        && (in.LT(1).getLine() > in.LT(-1).getLine()
            || !isName(in.LA(1))
            || in.LA(2) == GameScriptLexer.COLON)
        && singleTokenInsertion(parser)) {
      return getMissingSymbol(parser);
    }
    throw new InputMismatchException(parser);
  }

  @Override
  protected void reportMissingToken(Parser parser) {
    Token before = parser.getInputStream().LT(-1);
    Position end =
        new Position(
            before.getLine(), before.getCharPositionInLine() + before.getText().length() + 1);
    String expected = describe(parser.getExpectedTokens(), parser.getContext());
    report(parser.getCurrentToken(), end, "expected " + expected + " after " + describe(before));
  }

  @Override
  public void reportError(Parser parser, RecognitionException e) {
    Token found = parser.getCurrentToken();
    if (found.getTokenIndex() == lastReported) {
      return;
    }
    IntervalSet expected = e.getExpectedTokens();
    if (expected.contains(Token.EOF)) {
      report(found, "found " + describe(found) + " after the '}' that ends the script's one level");
    } else if (expected.contains(GameScriptLexer.NAME)
        && !expected.contains(GameScriptLexer.STRING)
        && isWord(found.getType())) {
      report(found, describe(found) + " is a reserved word, and cannot be a name here");
    } else if (inUnknownField(parser.getContext())) {
      // The unknown word is reported with the room, and explains what follows it.
      lastReported = found.getTokenIndex();
    } else {
      String wanted = describe(expected, parser.getContext());
      report(found, "expected " + wanted + ", but found " + describe(found));
    }
  }

  @Override
  public void recover(Parser parser, RecognitionException e) {
    ParserRuleContext rule = parser.getContext();
    TokenStream in = parser.getInputStream();
    skippedWin |= tokens.lastWinAt() >= rule.getStart().getStartIndex();
    if (rule.getParent() == null) {
      while (in.LA(1) != Token.EOF) {
        skip(in);
      }
    } else if (startsOfElements(rule.getParent()).isEmpty()) {
      throw e;
    } else {
      skipElement(in);
    }
  }

  private static boolean inUnknownField(ParserRuleContext rule) {
    for (ParserRuleContext outer = rule; outer != null; outer = outer.getParent()) {
      if (outer instanceof RoomFieldContext field) {
        return field.getStart().getType() == GameScriptLexer.NAME
            && !DIRECTIONS.contains(field.getStart().getText());
      }
    }
    return false;
  }

  /** Skips to just after the next semicolon or braced block, without leaving the list. */
  private void skipElement(TokenStream in) {
    int depth = 0;
    while (in.LA(1) != Token.EOF && !startsDeclaration(in)) {
      int type = in.LA(1);
      if (type == GameScriptLexer.RBRACE && depth == 0) {
        return;
      }
      skip(in);
      depth += type == GameScriptLexer.LBRACE ? 1 : type == GameScriptLexer.RBRACE ? -1 : 0;
      boolean ends = type == GameScriptLexer.SEMICOLON || type == GameScriptLexer.RBRACE;
      if (depth == 0 && ends && in.LA(1) != GameScriptLexer.ELSE) {
        return;
      }
    }
  }

  private void skip(TokenStream in) {
    if (isName(in.LA(1)) && in.LA(2) == GameScriptLexer.LBRACE) {
      skippedDeclarations.add(SymbolTable.textOf(in.LT(1)));
    }
    skippedWin |= in.LA(1) == GameScriptLexer.WIN;
    in.consume();
  }

  private void report(Token found, String message) {
    report(found, ErrorReporter.positionOf(found), message);
  }

  private void report(Token found, Position position, String message) {
    if (found.getTokenIndex() != lastReported && !tokens.explainsErrorAt(found, position.line())) {
      reporter.syntaxError(ScriptCode.SYNTAX_ERROR, position, message);
    }
    lastReported = found.getTokenIndex();
  }

  private static List<String> startsOfElements(ParserRuleContext list) {
    return switch (list.getRuleIndex()) {
      case GameScriptParser.RULE_declarations -> DECLARATIONS;
      case GameScriptParser.RULE_itemFields -> ITEM_FIELDS;
      case GameScriptParser.RULE_roomFields -> ROOM_FIELDS;
      case GameScriptParser.RULE_statements -> STATEMENTS;
      default -> List.of();
    };
  }

  private static boolean endsList(TokenStream in) {
    return in.LA(1) == GameScriptLexer.RBRACE || in.LA(1) == Token.EOF || startsDeclaration(in);
  }

  private static boolean startsDeclaration(TokenStream in) {
    return switch (in.LA(1)) {
      case GameScriptLexer.ROOM, GameScriptLexer.ITEM, GameScriptLexer.ACTION ->
          isName(in.LA(2)) && in.LA(3) == GameScriptLexer.LBRACE;
      case GameScriptLexer.FLAG -> isName(in.LA(2)) && in.LA(3) == GameScriptLexer.SEMICOLON;
      default -> false;
    };
  }

  private static boolean isName(int type) {
    return type >= GameScriptLexer.DESCRIPTION && type <= GameScriptLexer.NAME;
  }

  private static boolean isWord(int type) {
    return type >= GameScriptLexer.LEVEL && type <= GameScriptLexer.NAME;
  }

  private static String describe(Token token) {
    return switch (token.getType()) {
      case Token.EOF -> "the end of the file";
      case GameScriptLexer.STRING -> "quoted text";
      default -> quote(token.getText());
    };
  }

  private static String describe(IntervalSet expected, ParserRuleContext rule) {
    if (expected.contains(GameScriptLexer.INTEGER)) {
      return "a whole number";
    } else if (expected.contains(GameScriptLexer.STRING)
        && !expected.contains(GameScriptLexer.LBRACE)
        && !expected.contains(GameScriptLexer.COLON)) {
      return "text in double quotes";
    } else if (expected.contains(GameScriptLexer.NAME)) {
      return rule instanceof TermContext && expected.contains(GameScriptLexer.LPAREN)
          ? "a condition"
          : "a name";
    }
    StringJoiner literals = new StringJoiner(" or ");
    for (int type : expected.toArray()) {
      String literal = GameScriptLexer.VOCABULARY.getLiteralName(type);
      if (literal != null) {
        literals.add(literal);
      }
    }
    return literals.toString();
  }

  /** Lists the words that could have come only if none of them is close. */
  private static String unexpected(
      Token found, ParserRuleContext list, List<String> starts, String suggestion) {
    String element =
        switch (list.getRuleIndex()) {
          case GameScriptParser.RULE_declarations -> "a declaration";
          case GameScriptParser.RULE_itemFields -> "a field of an item";
          case GameScriptParser.RULE_roomFields -> "a field of a room";
          default -> "a statement";
        };
    return ("expected " + element + ", but found " + describe(found))
        + (suggestion.isEmpty() ? "; one starts with " + String.join(", ", starts) : suggestion);
  }

  private static List<String> words(String spaced) {
    return Splitter.on(' ').splitToList(spaced);
  }
}
