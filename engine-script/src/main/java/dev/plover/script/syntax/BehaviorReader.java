package dev.plover.script.syntax;

import static dev.plover.api.support.Excerpt.quote;

import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser.BehaviorContext;
import dev.plover.script.grammar.GameScriptParser.GuardedContext;
import dev.plover.script.model.Behavior;
import dev.plover.script.model.Block;
import dev.plover.script.model.Guard;
import dev.plover.script.model.Position;
import dev.plover.script.model.ScriptCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Reads the actions of one item, room or level, and its {@code on} and {@code before} blocks. */
final class BehaviorReader {
  /** An action in a list, with its owner's block for it, if there is one. */
  record Listed(int action, Guard guard, @Nullable Integer ownBlock, Position position) {}

  /** What was read. It becomes a {@link Behavior} once it is known what every action does. */
  record Draft(List<Listed> listed, int beforeAny, Map<Integer, Integer> before) {
    static final Draft NONE = new Draft(List.of(), Block.EMPTY, Map.of());

    /** Spares start-up a record's {@code equals}, whose first call takes tens of milliseconds. */
    boolean isEmpty() {
      return listed.isEmpty() && beforeAny == Block.EMPTY && before.isEmpty();
    }
  }

  private final Scope scope;
  private final FieldChecker fields;
  private final boolean ofItem;
  private final Map<Integer, Listed> listed = new LinkedHashMap<>();
  private final Map<Integer, Integer> ownBlocks = new HashMap<>();
  private final Map<Integer, Integer> before = new HashMap<>();
  private final List<Token> mustBeListed = new ArrayList<>();
  private int beforeAny = Block.EMPTY;

  BehaviorReader(Scope scope, FieldChecker fields, boolean ofItem) {
    this.scope = scope;
    this.fields = fields;
    this.ofItem = ofItem;
  }

  // behavior : 'actions' ':' guarded (',' guarded)* ';' | 'on' name block | 'before' name? block
  void read(BehaviorContext field) {
    String word = field.kind.getText();
    fields.once(field, field.name() == null ? word : word + " " + field.name().getText());
    if (field.kind.getType() == GameScriptLexer.ACTIONS) {
      field.guarded().forEach(this::list);
    } else if (field.name() == null) {
      beforeAny = scope.blocks.readAction(field.block(), fields.context());
    } else {
      boolean on = field.kind.getType() == GameScriptLexer.ON;
      // A room and the level see the actions of every item before they happen.
      if (on || ofItem) {
        mustBeListed.add(field.name().getStart());
      }
      Integer action = scope.actions.use(field.name().getStart());
      int block = scope.blocks.readAction(field.block(), fields.context());
      (on ? ownBlocks : before).put(action, block);
    }
  }

  private void list(GuardedContext guarded) {
    Token name = guarded.name().getStart();
    Integer action = scope.actions.use(name);
    Guard guard = scope.expressions.guard(guarded, fields.context());
    Listed earlier = listed.get(action);
    if (earlier != null) {
      guard = merge(earlier.guard(), guard, name);
    }
    listed.put(action, new Listed(action, guard, null, ErrorReporter.positionOf(name)));
  }

  private Guard merge(Guard first, Guard second, Token name) {
    String twice = "action " + quote(name.getText()) + " is listed twice";
    if (first.hasConditions() || second.hasConditions()) {
      scope.reporter.error(ScriptCode.LISTED_TWICE, name, twice);
    }
    scope.reporter.warning(
        ScriptCode.ACTION_LISTED_TWICE,
        ErrorReporter.positionOf(name),
        twice + "; it is offered once, and needs the items of both");
    Set<Integer> needs = new LinkedHashSet<>(first.needs());
    needs.addAll(second.needs());
    return Guard.needing(List.copyOf(needs));
  }

  Draft finish() {
    for (Token action : mustBeListed) {
      if (!fields.isBroken() && !listed.containsKey(scope.actions.idOf(action))) {
        scope.reporter.error(
            ScriptCode.UNLISTED_ACTION,
            action,
            fields.owner() + " does not list " + quote(action.getText()) + " in its actions");
      }
    }
    if (listed.isEmpty() && before.isEmpty() && beforeAny == Block.EMPTY) {
      return Draft.NONE;
    }
    List<Listed> all = new ArrayList<>();
    for (Listed each : listed.values()) {
      all.add(
          new Listed(each.action(), each.guard(), ownBlocks.get(each.action()), each.position()));
    }
    return new Draft(List.copyOf(all), beforeAny, Map.copyOf(before));
  }
}
