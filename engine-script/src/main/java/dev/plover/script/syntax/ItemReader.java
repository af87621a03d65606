package dev.plover.script.syntax;

import dev.plover.api.support.Interrupts;
import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser.ItemFieldContext;
import dev.plover.script.grammar.GameScriptParser.ItemFieldsContext;
import dev.plover.script.model.Appearance;
import dev.plover.script.model.Condition;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Position;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.model.Use;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Turns the parse trees of items into rules, once it is known what every action does. */
final class ItemReader {
  private record Draft(
      int id,
      Appearance appearance,
      BehaviorReader.Draft behavior,
      boolean scenery,
      Condition hidden,
      List<Integer> secrets,
      Position position) {}

  private final Scope scope;
  private final UseTable uses;
  private final List<Draft> drafts = new ArrayList<>();

  ItemReader(Scope scope, UseTable uses) {
    this.scope = scope;
    this.uses = uses;
  }

  // itemField : 'secret_items' ':' names ';' | ('scenery' | 'plural') ';'
  //           | 'hidden' 'when' condition ';' | appearance | behavior
  void read(int id, Token name, ItemFieldsContext body, boolean broken) {
    FieldChecker fields = new FieldChecker("item", scope.items.name(id), broken, scope.reporter);
    AppearanceReader appearance = new AppearanceReader(scope, fields);
    BehaviorReader behavior = new BehaviorReader(scope, fields, /* ofItem= */ true);
    List<Integer> secrets = List.of();
    Condition hidden = Condition.never();
    boolean scenery = false;
    boolean plural = false;
    for (ItemFieldContext field : body.itemField()) {
      if (!fields.isWhole(field)) {
        continue;
      }
      if (field.appearance() != null) {
        appearance.read(field.appearance());
      } else if (field.behavior() != null) {
        behavior.read(field.behavior());
      } else {
        fields.once(field, field.kind.getText());
        switch (field.kind.getType()) {
          case GameScriptLexer.SECRET_ITEMS -> secrets = scope.items.useAll(field.names());
          case GameScriptLexer.SCENERY -> scenery = true;
          case GameScriptLexer.PLURAL -> plural = true;
          default -> hidden = scope.expressions.condition(field.condition());
        }
      }
    }
    BehaviorReader.Draft actions = uses.count(behavior.finish());
    if (scenery) {
      refusePickup(actions, fields);
    }
    drafts.add(
        new Draft(
            id,
            appearance.finish(name, plural),
            actions,
            scenery,
            hidden,
            secrets,
            ErrorReporter.positionOf(name)));
  }

  private void refusePickup(BehaviorReader.Draft actions, FieldChecker fields) {
    for (BehaviorReader.Listed listed : actions.listed()) {
      if (Use.Kind.of(scope.actions.name(listed.action())) == Use.Kind.PICKUP) {
        scope.reporter.error(
            ScriptCode.PORTABLE_SCENERY,
            listed.position(),
            fields.owner() + " is scenery, and so cannot be picked up");
      }
    }
  }

  /** Returns the items by index. The source must have had no errors. */
  List<ItemRule> finish(RoomReader rooms) {
    ItemRule[] rules = new ItemRule[scope.items.size()];
    for (Draft draft : drafts) {
      Interrupts.check();
      rules[draft.id()] =
          new ItemRule(
              draft.id(),
              scope.items.name(draft.id()),
              draft.appearance(),
              uses.ofItem(draft.behavior(), draft.id(), !draft.secrets().isEmpty()),
              draft.scenery(),
              draft.hidden(),
              draft.secrets(),
              rooms.homesOf(draft.id()),
              draft.position());
    }
    return List.of(rules);
  }
}
