package dev.plover.script.syntax;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.support.Limits;
import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser;
import dev.plover.script.grammar.GameScriptParser.DeclarationContext;
import dev.plover.script.grammar.GameScriptParser.ItemFieldsContext;
import dev.plover.script.grammar.GameScriptParser.RoomFieldsContext;
import dev.plover.script.grammar.GameScriptParser.ScriptContext;
import dev.plover.script.model.Game;
import dev.plover.script.model.ScriptCode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.UnbufferedTokenStream;

/** Reads one source. */
public final class GameReader {
  private final Source source;
  private final ErrorReporter reporter;
  private final ReportingLexer tokens;
  private final ErrorRecovery recovery;
  private final SymbolTable rooms;
  private final SymbolTable items;
  private final SymbolTable actions;
  private final SymbolTable flags;
  private final BlockReader blockReader;
  private final RoomReader roomReader;
  private final ItemReader itemReader;
  private final Map<Integer, Integer> actionBlocks = new HashMap<>();

  private GameReader(Source source) {
    this.source = source;
    reporter = new ErrorReporter(source);
    tokens = new ReportingLexer(source, reporter);
    recovery = new ErrorRecovery(reporter, tokens);
    rooms = new SymbolTable("room", reporter);
    items = new SymbolTable("item", reporter);
    actions = new SymbolTable("action", reporter);
    flags = new SymbolTable("flag", reporter);
    blockReader = new BlockReader(rooms, items, flags);
    roomReader = new RoomReader(rooms, items, reporter);
    itemReader = new ItemReader(items, actions, blockReader, reporter);
  }

  /** Returns the game, or throws {@link InvalidInputException} with every error in the source. */
  public static Game read(Source source) {
    Limits.checkLength(source);
    return new GameReader(source).readScript();
  }

  private Game readScript() {
    GameScriptParser parser = new GameScriptParser(new UnbufferedTokenStream<>(tokens));
    parser.removeErrorListeners();
    parser.setErrorHandler(recovery);
    parser.addParseListener(new TreeLimiter(reporter, this::readDeclaration));
    ScriptContext script = parser.script();
    if (script.declarations() != null) {
      List<SymbolTable> allKinds = List.of(rooms, items, actions, flags);
      for (SymbolTable names : allKinds) {
        names.reportUndeclared(recovery, allKinds);
      }
      require(ScriptCode.MISSING_START_ROOM, rooms, Game.START_ROOM, "where play begins", script);
      require(ScriptCode.MISSING_PRIZE, items, Game.PRIZE, "which wins the game", script);
    }
    List<Game.PendingWarning> warnings = reporter.finish();
    ItemReader.Result read = itemReader.finish(actionBlocks, roomReader);
    return new Game(
        source,
        SymbolTable.textOf(script.name().getStart()),
        tokens.fingerprint(),
        roomReader.rules(),
        read.items(),
        actions.toDeclared(),
        flags.toDeclared(),
        read.uses(),
        blockReader.blocks(),
        rooms.find(Game.START_ROOM),
        items.find(Game.PRIZE),
        warnings);
  }

  /** Reads as much of a declaration as its syntax errors have left. */
  private void readDeclaration(DeclarationContext declaration) {
    ParserRuleContext named =
        declaration.name() != null ? declaration.name() : declaration.flagName();
    if (named == null || named.exception != null) {
      return;
    }
    Token name = named.getStart();
    switch (declaration.kind.getType()) {
      case GameScriptLexer.FLAG -> flags.declare(name);
      case GameScriptLexer.ACTION -> {
        Integer id = actions.declare(name);
        if (declaration.exception == null) {
          actionBlocks.put(id, blockReader.read(declaration.block()));
        }
      }
      case GameScriptLexer.ITEM -> {
        Integer id = items.declare(name);
        ItemFieldsContext fields = declaration.itemFields();
        if (fields != null) {
          itemReader.read(id, name, fields, recovery.skippedPartOf(fields));
        }
      }
      default -> {
        Integer id = rooms.declare(name);
        RoomFieldsContext fields = declaration.roomFields();
        if (fields != null) {
          roomReader.read(id, name, fields, recovery.skippedPartOf(fields));
        }
      }
    }
  }

  private void require(
      ScriptCode code, SymbolTable names, String name, String purpose, ScriptContext script) {
    if (names.find(name) < 0 && !recovery.mayHaveSkipped(name)) {
      String nearest = reporter.didYouMean(name, names.declaredNames());
      reporter.error(
          code,
          script.name().getStart(),
          "the level has no "
              + names.kind()
              + " '"
              + name
              + "', "
              + purpose
              + nearest.replace("did you mean", "did you misspell it as"));
    }
  }
}
