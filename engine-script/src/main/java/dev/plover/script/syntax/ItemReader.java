package dev.plover.script.syntax;

import static dev.plover.api.support.Excerpt.quote;
import static java.util.Objects.requireNonNull;

import dev.plover.api.support.CommonCode;
import dev.plover.script.grammar.GameScriptLexer;
import dev.plover.script.grammar.GameScriptParser.GuardedContext;
import dev.plover.script.grammar.GameScriptParser.ItemFieldContext;
import dev.plover.script.grammar.GameScriptParser.ItemFieldsContext;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Position;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.model.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Turns the parse trees of items into rules, once it is known what every action does. */
final class ItemReader {
  private static final int NO_BLOCK = -1;
  private static final int MAX_LISTED_ACTIONS = 1_000_000;

  private record Draft(
      int id, String description, List<Listed> actions, List<Integer> secrets, Position position) {}

  private record Listed(int action, List<Integer> needs, int ownBlock) {}

  /** The finished items by index, and their actions in the order of the source. */
  record Result(List<ItemRule> items, List<Use> uses) {}

  private final SymbolTable items;
  private final SymbolTable actions;
  private final BlockReader blocks;
  private final ErrorReporter reporter;
  private final List<Draft> drafts = new ArrayList<>();
  private int listedActions;

  ItemReader(SymbolTable items, SymbolTable actions, BlockReader blocks, ErrorReporter reporter) {
    this.items = items;
    this.actions = actions;
    this.blocks = blocks;
    this.reporter = reporter;
  }

  void read(int id, Token name, ItemFieldsContext body, boolean broken) {
    FieldChecker fields = new FieldChecker("item", name, broken, reporter);
    Map<Integer, Set<Integer>> needs = new LinkedHashMap<>();
    Map<Integer, Integer> ownBlocks = new HashMap<>();
    List<Token> handled = new ArrayList<>();
    List<Integer> secrets = List.of();
    for (ItemFieldContext field : body.itemField()) {
      String label = field.getStart().getText();
      if (!fields.accept(field, field.name() == null ? label : "on " + field.name().getText())) {
        continue;
      }
      switch (field.kind.getType()) {
        case GameScriptLexer.DESCRIPTION -> fields.describe(field.STRING());
        case GameScriptLexer.ACTIONS -> readActions(field.guarded(), needs);
        case GameScriptLexer.SECRET_ITEMS -> secrets = items.useAll(field.names());
        default -> {
          handled.add(field.name().getStart());
          ownBlocks.put(actions.use(field.name().getStart()), blocks.read(field.block()));
        }
      }
    }
    List<Listed> listed = new ArrayList<>();
    Set<String> listedNames = new HashSet<>();
    for (Map.Entry<Integer, Set<Integer>> entry : needs.entrySet()) {
      int ownBlock = ownBlocks.getOrDefault(entry.getKey(), NO_BLOCK);
      listed.add(new Listed(entry.getKey(), List.copyOf(entry.getValue()), ownBlock));
      listedNames.add(actions.name(entry.getKey()));
    }
    for (Token action : handled) {
      if (!fields.isBroken() && !listedNames.contains(SymbolTable.textOf(action))) {
        reporter.error(
            ScriptCode.UNLISTED_ACTION,
            action,
            fields.owner() + " does not list " + quote(action.getText()) + " in its actions");
      }
    }
    drafts.add(
        new Draft(
            id,
            fields.description(),
            List.copyOf(listed),
            secrets,
            ErrorReporter.positionOf(name)));
  }

  private void readActions(List<GuardedContext> list, Map<Integer, Set<Integer>> needs) {
    for (GuardedContext guarded : list) {
      Token name = guarded.name().getStart();
      if (++listedActions > MAX_LISTED_ACTIONS) {
        throw reporter.stop(
            CommonCode.TOO_LARGE,
            ErrorReporter.positionOf(name),
            "the items are over the limit of a million actions in all");
      }
      Integer action = actions.use(name);
      if (needs.containsKey(action)) {
        reporter.warning(
            ScriptCode.ACTION_LISTED_TWICE,
            name,
            "action "
                + quote(name.getText())
                + " is listed twice; it is offered once, and needs the items of both");
      }
      needs
          .computeIfAbsent(action, unused -> new LinkedHashSet<>())
          .addAll(items.useAll(guarded.names()));
    }
  }

  /** Returns the items, given each action's own block. The source must have had no errors. */
  Result finish(Map<Integer, Integer> actionBlocks, RoomReader rooms) {
    ItemRule[] rules = new ItemRule[items.size()];
    List<Use> uses = new ArrayList<>();
    for (Draft draft : drafts) {
      int first = uses.size();
      int revealingRank = 1;
      for (Listed listed : draft.actions()) {
        revealingRank = Math.max(revealingRank, claimToSecrets(listed));
      }
      for (Listed listed : draft.actions()) {
        boolean reveals = !draft.secrets().isEmpty() && claimToSecrets(listed) == revealingRank;
        int block =
            listed.ownBlock() == NO_BLOCK
                ? requireNonNull(actionBlocks.get(listed.action()))
                : listed.ownBlock();
        uses.add(
            new Use(
                uses.size(),
                draft.id(),
                listed.action(),
                kindOf(listed),
                listed.needs(),
                reveals,
                block));
      }
      rules[draft.id()] =
          new ItemRule(
              draft.id(),
              items.name(draft.id()),
              draft.description(),
              List.copyOf(uses.subList(first, uses.size())),
              draft.secrets(),
              rooms.homesOf(draft.id()),
              draft.position());
    }
    return new Result(List.of(rules), List.copyOf(uses));
  }

  /** Only the best claims give the secrets, so that smelling a locked box does not empty it. */
  private int claimToSecrets(Listed listed) {
    return switch (kindOf(listed)) {
      case PICKUP, DROP -> 0;
      case OTHER -> listed.needs().isEmpty() ? 1 : 2;
      case OPEN, INTERACT -> 3;
    };
  }

  private Use.Kind kindOf(Listed listed) {
    return Use.Kind.of(actions.name(listed.action()));
  }
}
