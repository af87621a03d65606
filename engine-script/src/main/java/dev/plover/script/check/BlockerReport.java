package dev.plover.script.check;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Interrupts;
import dev.plover.script.model.Behavior;
import dev.plover.script.model.Block;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.Guard;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Position;
import dev.plover.script.model.Reference;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.model.Statement;
import dev.plover.script.model.Use;
import dev.plover.script.rules.Rules;
import dev.plover.script.rules.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Explains an unwinnable game: why the goal is out of reach, then why each of its causes is. */
final class BlockerReport {
  private static final int MAX_LINES = 20;

  /** How a block comes to run: as an action, or else at a moment that the words name. */
  private record Trigger(@Nullable Use use, String words, List<Reference> needs) {}

  private final Rules rules;
  private final Game game;
  private final State origin;
  private final RelaxedReachability.Reach reach;
  private final Map<Integer, Trigger> triggers = new LinkedHashMap<>();
  private final List<Diagnostic> lines = new ArrayList<>();
  private final Deque<Reference> pending = new ArrayDeque<>();
  private final Set<Reference> queued = new HashSet<>();

  BlockerReport(Rules rules, State origin, RelaxedReachability.Reach reach) {
    this.rules = rules;
    this.game = rules.game();
    this.origin = origin;
    this.reach = reach;
    for (Use use : game.uses()) {
      triggers.putIfAbsent(use.block(), new Trigger(use, "", List.of()));
    }
    addHooks(game.level().behavior(), List.of(game.level().turn()), "the level", List.of());
    for (RoomRule room : game.rooms()) {
      Reference in = Reference.in(room.id());
      addHooks(room.behavior(), List.of(room.visit(), room.turn()), nameOf(in), List.of(in));
    }
    for (ItemRule item : game.items()) {
      addHooks(item.behavior(), List.of(), nameOf(Reference.holds(item.id())), List.of());
    }
  }

  private void addHooks(
      Behavior behavior, List<Integer> each, String owner, List<Reference> needs) {
    for (int block : Iterables.concat(behavior.blocksBefore(), each)) {
      if (block != Block.EMPTY) {
        int line = game.block(block).position().line();
        triggers.put(block, new Trigger(null, "the block of " + owner + " on line " + line, needs));
      }
    }
  }

  /** Returns where a diagnostic about the goal belongs. */
  static Position goalOf(Game game) {
    return game.hasPrize() ? game.item(game.prize()).position() : game.level().position();
  }

  List<Diagnostic> explain() {
    List<String> reasons = new ArrayList<>();
    if (game.hasPrize()) {
      queued.add(Reference.holds(game.prize()));
      reasons.add(why(Reference.holds(game.prize())));
    }
    List<String> wins = new ArrayList<>();
    explainStatements(
        statement ->
            statement instanceof Statement.Stop stop && stop.ending() == Statement.Ending.WIN,
        wins);
    if (!wins.isEmpty() || !game.hasPrize()) {
      String causes = wins.isEmpty() ? "nothing lists its action" : Wording.some(wins, "; ");
      reasons.add("no 'win' is reached: " + causes);
    }
    say(
        Severity.ERROR,
        ScriptCode.UNWINNABLE,
        goalOf(game),
        "the game cannot be won: " + String.join("; and ", reasons));
    while (!pending.isEmpty() && lines.size() < MAX_LINES) {
      Reference fact = pending.remove();
      say(Severity.NOTE, ScriptCode.BLOCKER, positionOf(fact), why(fact));
    }
    return List.copyOf(lines);
  }

  private String why(Reference fact) {
    Interrupts.check();
    int id = fact.id();
    List<String> causes = new ArrayList<>();
    return nameOf(fact)
        + switch (fact.subject()) {
          case HOLDS_ITEM, ITEM_PLACE -> {
            explainSources(game.item(id), causes);
            explainStatements(
                statement ->
                    statement.equals(new Statement.Change(Statement.Verb.GIVE, id))
                        || (statement instanceof Statement.Put put && put.item() == id),
                causes);
            yield " is out of reach: " + or(causes, "no room holds it and nothing gives it");
          }
          case IN_ROOM -> {
            explainEntrances(id, causes);
            explainStatements(new Statement.Change(Statement.Verb.MOVE, id)::equals, causes);
            yield " cannot be entered: "
                + or(causes, "no exit leads there from a room that can be reached");
          }
          case FLAG_SET -> {
            Condition definition = game.flag(id).definition();
            if (definition != null) {
              causes.add("it" + lack(definition.references(), "depends on"));
            }
            explainStatements(new Statement.Change(Statement.Verb.SET, id)::equals, causes);
            yield " is never set: " + or(causes, "no action sets it");
          }
          case NUMBER -> {
            explainStatements(
                statement -> statement instanceof Statement.Arithmetic sum && sum.number() == id,
                causes);
            yield " stays at " + origin.number(id) + ": " + or(causes, "nothing changes it");
          }
        };
  }

  private static String or(List<String> causes, String ifNone) {
    return causes.isEmpty() ? ifNone : Wording.some(causes, "; ");
  }

  private void explainSources(ItemRule item, List<String> causes) {
    boolean inRoom = whereabouts(item) >= 0;
    Use pickup = item.use(Use.Kind.PICKUP);
    if (inRoom && pickup == null) {
      causes.add("it has no pickup action");
    } else if (inRoom && !reach.mayMeet(item.id())) {
      causes.add("it lies in " + blame(Reference.in(whereabouts(item))));
    } else if (inRoom && pickup != null) {
      causes.add("it takes " + obstacle(pickup, List.of()));
    } else if (origin.location(item.id()) == State.GONE) {
      causes.add("it was consumed");
    }
    for (ItemRule container : game.items()) {
      if (container.secrets().contains(item.id()) && !origin.gaveSecrets(container.id())) {
        List<Use> revealing = container.uses().stream().filter(Use::reveals).toList();
        if (revealing.isEmpty()) {
          causes.add(
              "it is a secret of '" + container.name() + "', which has no action that gives it");
        }
        revealing.forEach(use -> causes.add("it is a secret given by " + obstacle(use, List.of())));
      }
    }
  }

  /** Names the locks between the rooms that can be reached and those that lead to this one. */
  private void explainEntrances(int target, List<String> causes) {
    IntMultimap entrances = new IntMultimap();
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        if (door.leadsSomewhere() && !reach.mayEnter(room.id())) {
          entrances.add(door.target(), room.id());
        }
      }
    }
    BitSet beyond = new BitSet();
    beyond.set(target);
    entrances.spread(beyond);
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        if (door.leadsSomewhere() && reach.mayEnter(room.id()) && beyond.get(door.target())) {
          String exit = "the " + door.way().name() + " exit of '" + room.name() + "'";
          causes.add(
              door.guard().isOpen()
                  ? exit + " is reached only as the game ends"
                  : exit + lack(wantedBy(door.guard()), "needs"));
        }
      }
    }
  }

  /** Adds a cause for each block that has a statement of the kind. */
  private void explainStatements(Predicate<Statement> kind, List<String> causes) {
    triggers.forEach(
        (block, trigger) ->
            game.block(block).effects().stream()
                .filter(effect -> kind.test(effect.statement()))
                .findFirst()
                .ifPresent(effect -> causes.add("it takes " + obstacle(trigger, effect.guards()))));
  }

  private String obstacle(Trigger trigger, List<Condition> guards) {
    if (trigger.use() != null) {
      return obstacle(trigger.use(), guards);
    }
    List<Reference> wanted = new ArrayList<>(trigger.needs());
    wanted.addAll(new Condition.All(guards).references());
    return trigger.words() + ", which" + lack(wanted, "depends on");
  }

  /** Names an action and what stands in its way. */
  private String obstacle(Use use, List<Condition> guards) {
    String on = use.hasItem() ? " on '" + game.item(use.item()).name() + "'" : "";
    String action = "'" + game.actionName(use) + "'" + on + ", which";
    if (!rules.everOffers(use)) {
      return action + " the classic rules do not offer";
    } else if (use.hasItem() && !reach.mayMeet(use.item())) {
      int room = whereabouts(game.item(use.item()));
      String blamed = blame(room >= 0 ? Reference.in(room) : Reference.holds(use.item()));
      return action + (room >= 0 ? " lies in " + blamed : " the player never finds");
    }
    List<Reference> wanted = wantedBy(use.guard());
    wanted.addAll(new Condition.All(guards).references());
    if (use.room() != Use.NONE) {
      wanted.add(Reference.in(use.room()));
    } else if (use.hasItem() && whereabouts(game.item(use.item())) >= 0) {
      wanted.addAll(game.item(use.item()).hidden().references());
      wanted.addAll(game.room(whereabouts(game.item(use.item()))).dark().references());
    }
    return action + lack(wanted, "depends on");
  }

  private static List<Reference> wantedBy(Guard guard) {
    List<Reference> wanted = new ArrayList<>(Lists.transform(guard.needs(), Reference::holds));
    wanted.addAll(guard.references());
    return wanted;
  }

  /** Says which of these things can never be had, or else that they cannot be had together. */
  private String lack(List<Reference> wanted, String verb) {
    List<String> missing =
        wanted.stream().filter(this::isImpossible).map(this::blame).distinct().toList();
    if (!missing.isEmpty()) {
      return " needs " + Wording.some(missing, " and ");
    } else if (wanted.isEmpty()) {
      return " no order of play gets to do without losing, or losing what it gives";
    }
    return (" " + verb + " ")
        + Wording.some(wanted.stream().map(this::nameOf).distinct().toList(), " and ")
        + ", and no order of play gets there with all as it must be";
  }

  /** Returns a room that the item lies in, or a negative number. */
  private int whereabouts(ItemRule item) {
    return origin.location(item.id()) == State.HOME && !item.homes().isEmpty()
        ? Collections.min(item.homes())
        : origin.droppedIn(item.id());
  }

  private boolean isImpossible(Reference fact) {
    return !switch (fact.subject()) {
      case HOLDS_ITEM -> reach.mayHold(fact.id());
      case ITEM_PLACE -> reach.mayMeet(fact.id());
      case IN_ROOM -> reach.mayEnter(fact.id());
      case FLAG_SET -> reach.maySet(fact.id());
      case NUMBER -> reach.mayChange(fact.id());
    };
  }

  /** Names a fact, and sees that it gets a line of its own. */
  private String blame(Reference fact) {
    if (queued.size() < MAX_LINES && queued.add(fact)) {
      pending.add(fact);
    }
    return nameOf(fact);
  }

  private String nameOf(Reference fact) {
    return switch (fact.subject()) {
      case HOLDS_ITEM, ITEM_PLACE -> "item '" + game.item(fact.id()).name() + "'";
      case IN_ROOM -> "room '" + game.room(fact.id()).name() + "'";
      case FLAG_SET -> "flag '" + game.flag(fact.id()).name() + "'";
      case NUMBER -> "number '" + game.number(fact.id()).name() + "'";
    };
  }

  private Position positionOf(Reference fact) {
    return switch (fact.subject()) {
      case HOLDS_ITEM, ITEM_PLACE -> game.item(fact.id()).position();
      case IN_ROOM -> game.room(fact.id()).position();
      case FLAG_SET -> game.flag(fact.id()).position();
      case NUMBER -> game.number(fact.id()).position();
    };
  }

  private void say(Severity severity, ScriptCode code, Position position, String message) {
    lines.add(
        Diagnostics.quoting(
            severity, code, game.source(), position.line(), position.column(), message));
  }
}
