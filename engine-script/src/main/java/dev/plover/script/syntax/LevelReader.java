package dev.plover.script.syntax;

import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser.DeclarationContext;
import dev.plover.script.model.Behavior;
import dev.plover.script.model.Block;
import dev.plover.script.model.Game;
import dev.plover.script.model.LevelRule;
import dev.plover.script.model.Text;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Reads the fields that stand among a level's declarations, and speak of the whole game. */
final class LevelReader {
  private final Scope scope;
  private final FieldChecker fields;
  private final BehaviorReader behavior;
  private @Nullable Text title;
  private @Nullable Text opening;
  private @Nullable Integer start;
  private boolean namesStart;
  private List<Integer> inventory = List.of();
  private int turn = Block.EMPTY;

  LevelReader(Scope scope) {
    this.scope = scope;
    fields = new FieldChecker("level", "", /* broken= */ false, scope.reporter);
    behavior = new BehaviorReader(scope, fields, /* ofItem= */ false);
  }

  // ('title' | 'opening') ':' STRING ';' | 'start' ':' name ';' | 'inventory' ':' '[' names? ']'
  // ';'?
  // | 'each' 'turn' block | behavior
  void read(DeclarationContext field) {
    namesStart |= field.START() != null;
    if (!fields.isWhole(field)) {
      return;
    } else if (field.behavior() != null) {
      behavior.read(field.behavior());
      return;
    }
    fields.once(field, field.EACH() == null ? field.kind.getText() : "each turn");
    switch (field.kind.getType()) {
      case GameScriptLexer.TITLE ->
          title = scope.expressions.plainText(field.STRING(), fields.context());
      case GameScriptLexer.OPENING ->
          opening = scope.expressions.plainText(field.STRING(), fields.context());
      case GameScriptLexer.START -> start = scope.rooms.use(field.name().getStart());
      case GameScriptLexer.INVENTORY -> inventory = scope.items.useAll(field.names());
      default -> turn = scope.blocks.readEach(field.block(), fields.context());
    }
  }

  boolean namesStart() {
    return namesStart;
  }

  BehaviorReader.Draft finishBehavior() {
    return behavior.finish();
  }

  /** Returns what was read. The source must have had no errors. */
  LevelRule finish(Token name, Behavior finished) {
    return new LevelRule(
        SymbolTable.textOf(name),
        title,
        opening,
        start == null ? scope.rooms.find(Game.START_ROOM) : start,
        inventory,
        finished,
        turn,
        ErrorReporter.positionOf(name));
  }
}
