package dev.plover.script.syntax;

import static dev.plover.api.support.Excerpt.quote;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Limits;
import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser;
import dev.plover.script.grammar.GameScriptParser.DeclarationContext;
import dev.plover.script.grammar.GameScriptParser.ItemFieldsContext;
import dev.plover.script.grammar.GameScriptParser.RoomFieldsContext;
import dev.plover.script.grammar.GameScriptParser.ScriptContext;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.LevelRule;
import dev.plover.script.model.Position;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.model.Use;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.UnbufferedTokenStream;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Parses a script, resolves its names, and builds the {@link Game}, one declaration at a time. */
public final class GameReader {
  private final Source source;
  private final ErrorReporter reporter;
  private final ReportingLexer tokens;
  private final ErrorRecovery recovery;
  private final Scope scope;
  private final UseTable uses;
  private final LevelReader level;
  private final RoomReader rooms;
  private final ItemReader items;
  private final VariableReader variables;
  private final Map<Integer, Game.Action> actions = new TreeMap<>();

  private GameReader(Source source) {
    this.source = source;
    reporter = new ErrorReporter(source);
    tokens = new ReportingLexer(source, reporter);
    recovery = new ErrorRecovery(reporter, tokens);
    scope = new Scope(reporter);
    uses = new UseTable(reporter);
    level = new LevelReader(scope);
    rooms = new RoomReader(scope, uses);
    items = new ItemReader(scope, uses);
    variables = new VariableReader(scope);
  }

  /** Returns the game, or throws {@link InvalidInputException} with every error in the source. */
  public static Game read(Source source) {
    Limits.checkLength(source);
    GameReader reader = new GameReader(source);
    try {
      return reader.readScript();
    } catch (StackOverflowError e) {
      throw reader.reporter.stop(
          CommonCode.TOO_LARGE,
          new Position(reader.tokens.getLine(), 1),
          "blocks and conditions are nested too deep for this thread's stack");
    }
  }

  // script : 'level' name '{' declaration* '}' EOF
  private Game readScript() {
    GameScriptParser parser = new GameScriptParser(new UnbufferedTokenStream<>(tokens));
    parser.removeErrorListeners();
    parser.setErrorHandler(recovery);
    TreeLimiter limiter = new TreeLimiter(reporter, this::readDeclaration);
    BasicSyntaxDetector syntax = new BasicSyntaxDetector();
    parser.addParseListener(limiter);
    parser.addParseListener(syntax);
    ScriptContext script = parser.script();
    limiter.flush();
    BehaviorReader.Draft levelBehavior = uses.count(level.finishBehavior());
    if (script.declarations() != null) {
      checkNames(script.name().getStart());
      variables.check();
      rooms.refuseRepeatsOf(levelBehavior);
    }
    reporter.throwIfErrors();

    List<Game.Action> declaredActions = List.copyOf(actions.values());
    uses.define(declaredActions);
    List<ItemRule> itemRules = items.finish(rooms);
    List<RoomRule> roomRules = rooms.finish();
    LevelRule levelRule =
        level.finish(script.name().getStart(), uses.ofRoom(levelBehavior, Use.NONE));
    Game game =
        new Game(
            source,
            tokens.fingerprint(),
            syntax.isBasic(),
            levelRule,
            roomRules,
            itemRules,
            declaredActions,
            variables.flags(),
            variables.numbers(),
            scope.blocks.cues(),
            rooms.ways(),
            uses.uses(),
            scope.blocks.blocks(),
            scope.items.find(Game.PRIZE),
            scope.expressions.texts(),
            scope.expressions.read(),
            reporter.warnings());
    VisitChecker.check(game, reporter);
    warnOfSecondHomes(game);
    return game;
  }

  /** Reads as much of a declaration as its syntax errors have left. */
  private void readDeclaration(DeclarationContext declaration) {
    switch (declaration.getStart().getType()) {
      case GameScriptLexer.FLAG ->
          declare(scope.flags, declaration.word(), declaration, variables::readFlag);
      case GameScriptLexer.NUMBER ->
          declare(scope.numbers, declaration.word(), declaration, variables::readNumber);
      case GameScriptLexer.ACTION ->
          declare(scope.actions, declaration.name(), declaration, this::readAction);
      case GameScriptLexer.ITEM, GameScriptLexer.ROOM -> readThing(declaration);
      default -> level.read(declaration);
    }
  }

  /** A broken declaration still declares its name, so that its uses are not reported too. */
  private static void declare(
      SymbolTable names,
      @Nullable ParserRuleContext name,
      DeclarationContext declaration,
      BiConsumer<Integer, DeclarationContext> reader) {
    if (name != null && name.exception == null) {
      Integer id = names.declare(name.getStart());
      if (declaration.exception == null) {
        reader.accept(id, declaration);
      }
    }
  }

  // 'action' name STRING? block
  private void readAction(Integer id, DeclarationContext declaration) {
    String name = scope.actions.name(id);
    TerminalNode words = declaration.STRING();
    actions.put(
        id,
        new Game.Action(
            name,
            words == null ? null : AppearanceReader.readName(words, reporter),
            scope.blocks.readAction(declaration.block(), "action " + name),
            scope.actions.positionOf(id)));
  }

  // 'item' name '{' itemField* '}' | 'room' name '{' roomField* '}'
  private void readThing(DeclarationContext declaration) {
    if (declaration.name() == null || declaration.name().exception != null) {
      return;
    }
    Token name = declaration.name().getStart();
    Integer id = (declaration.ITEM() != null ? scope.items : scope.rooms).declare(name);
    ItemFieldsContext itemFields = declaration.itemFields();
    RoomFieldsContext roomFields = declaration.roomFields();
    if (itemFields != null) {
      items.read(id, name, itemFields, recovery.skippedPartOf(itemFields));
    } else if (roomFields != null) {
      rooms.read(id, name, roomFields, recovery.skippedPartOf(roomFields));
    }
  }

  private void checkNames(Token levelName) {
    for (SymbolTable names : scope.tables()) {
      names.reportUndeclared(recovery, scope.tables());
    }
    if (!level.namesStart() && isMissing(scope.rooms, Game.START_ROOM)) {
      reporter.error(
          ScriptCode.MISSING_START_ROOM,
          levelName,
          lackOf(scope.rooms, Game.START_ROOM, "where play begins", "name another with 'start:'"));
    }
    if (!scope.blocks.sawWin()
        && !recovery.mayHaveMissedWin()
        && isMissing(scope.items, Game.PRIZE)) {
      reporter.error(
          ScriptCode.MISSING_PRIZE,
          levelName,
          lackOf(scope.items, Game.PRIZE, "which wins the game", "add a 'win' statement"));
    }
  }

  private boolean isMissing(SymbolTable names, String name) {
    return names.find(name) < 0 && !recovery.mayHaveSkipped(name);
  }

  private String lackOf(SymbolTable names, String name, String purpose, String alternative) {
    String nearest = reporter.didYouMean(name, names.declaredNames());
    return ("the level has no " + names.kind() + " '" + name + "', " + purpose)
        + (nearest.isEmpty()
            ? "; declare it, or " + alternative
            : nearest.replace("did you mean", "did you misspell it as"));
  }

  /** An item that stays put may well be seen from many rooms, as a sky or a word on the walls. */
  private void warnOfSecondHomes(Game game) {
    BitSet holdable = rooms.secondHomes().isEmpty() ? new BitSet() : game.holdableItems();
    for (RoomReader.SecondHome second : rooms.secondHomes()) {
      if (holdable.get(second.item())) {
        reporter.warning(
            ScriptCode.ITEM_IN_TWO_ROOMS,
            second.position(),
            "item "
                + quote(game.item(second.item()).name())
                + " also lies in room "
                + quote(game.room(second.firstRoom()).name())
                + "; it is one item, so taking it from either room takes it from both");
      }
    }
  }
}
