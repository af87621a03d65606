package dev.plover.script.check;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.support.Diagnostics;
import dev.plover.script.model.Compass;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Position;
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
import java.util.List;
import java.util.Set;

/** Explains an unwinnable game: why the prize is out of reach, then why each of its causes is. */
final class BlockerReport {
  private static final int MAX_LINES = 20;

  private final Rules rules;
  private final Game game;
  private final State origin;
  private final RelaxedReachability.Reach reach;
  private final List<Diagnostic> lines = new ArrayList<>();
  private final Deque<Condition.Fact> pending = new ArrayDeque<>();
  private final Set<Condition.Fact> queued = new HashSet<>();

  BlockerReport(Rules rules, State origin, RelaxedReachability.Reach reach) {
    this.rules = rules;
    this.game = rules.game();
    this.origin = origin;
    this.reach = reach;
  }

  List<Diagnostic> explain() {
    Condition.Fact prize = holds(game.prize());
    queued.add(prize);
    say(
        Severity.ERROR,
        ScriptCode.UNWINNABLE,
        game.item(game.prize()).position(),
        "the game cannot be won: " + why(prize));
    while (!pending.isEmpty() && lines.size() < MAX_LINES) {
      Condition.Fact fact = pending.remove();
      say(Severity.NOTE, ScriptCode.BLOCKER, positionOf(fact), why(fact));
    }
    return List.copyOf(lines);
  }

  private String why(Condition.Fact fact) {
    List<String> causes = new ArrayList<>();
    String none =
        switch (fact.subject()) {
          case HOLDS_ITEM -> {
            explainSources(game.item(fact.id()), causes);
            yield "no room holds it and nothing gives it";
          }
          case IN_ROOM -> {
            explainEntrances(fact.id(), causes);
            yield "no exit leads there from a room that can be reached";
          }
          case FLAG_SET -> "no action sets it";
        };
    explainStatements(fact, causes);
    String verb =
        switch (fact.subject()) {
          case HOLDS_ITEM -> " is out of reach: ";
          case IN_ROOM -> " cannot be entered: ";
          case FLAG_SET -> " is never set: ";
        };
    return nameOf(fact) + verb + (causes.isEmpty() ? none : Wording.some(causes, "; "));
  }

  private void explainSources(ItemRule item, List<String> causes) {
    boolean inRoom = whereabouts(item) >= 0;
    if (inRoom && !item.has(Use.Kind.PICKUP)) {
      causes.add("it has no pickup action");
    } else if (inRoom && !reach.mayMeet(item.id())) {
      causes.add("it lies in " + blame(in(whereabouts(item))));
    } else if (inRoom) {
      item.uses().stream()
          .filter(use -> use.kind() == Use.Kind.PICKUP)
          .forEach(use -> causes.add("it takes " + obstacle(use, List.of())));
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
        if (!reach.mayEnter(room.id())) {
          entrances.add(door.target(), room.id());
        }
      }
    }
    BitSet beyond = new BitSet();
    beyond.set(target);
    entrances.spread(beyond);
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        if (reach.mayEnter(room.id()) && beyond.get(door.target())) {
          String exit = "the " + Compass.word(door.direction()) + " exit of '" + room.name() + "'";
          causes.add(
              door.keys().isEmpty()
                  ? exit + " is reached only as the game ends"
                  : exit + needs(door.keys()));
        }
      }
    }
  }

  private void explainStatements(Condition.Fact fact, List<String> causes) {
    Statement.Verb verb =
        switch (fact.subject()) {
          case HOLDS_ITEM -> Statement.Verb.GIVE;
          case IN_ROOM -> Statement.Verb.MOVE;
          case FLAG_SET -> Statement.Verb.SET;
        };
    BitSet seen = new BitSet();
    for (Use use : game.uses()) {
      if (!seen.get(use.block())) {
        game.blockOf(use)
            .guardsOf(new Statement.Change(verb, fact.id()))
            .ifPresent(guards -> causes.add("it takes " + obstacle(use, guards)));
      }
      seen.set(use.block());
    }
  }

  /** Names an action and what stands in its way. */
  private String obstacle(Use use, List<Condition> guards) {
    ItemRule owner = game.item(use.item());
    String action = "'" + game.actionName(use) + "' on '" + owner.name() + "', which";
    if (!rules.everOffers(use)) {
      return action + " the classic rules do not offer";
    } else if (!reach.mayMeet(owner.id())) {
      boolean inRoom = whereabouts(owner) >= 0;
      blame(inRoom ? in(whereabouts(owner)) : holds(owner.id()));
      return action
          + (inRoom ? " lies in " + nameOf(in(whereabouts(owner))) : " the player never finds");
    }
    List<Condition.Fact> wanted = new ArrayList<>();
    use.needs().forEach(item -> wanted.add(holds(item)));
    guards.forEach(guard -> wanted.addAll(guard.facts()));
    List<String> missing = wanted.stream().filter(this::isImpossible).map(this::blame).toList();
    if (!missing.isEmpty()) {
      return action + " needs " + Wording.some(missing, " and ");
    } else if (wanted.isEmpty()) {
      return action + " no order of play gets to do without losing, or losing what it gives";
    }
    return action
        + " depends on "
        + Wording.some(wanted.stream().map(this::nameOf).toList(), " and ")
        + ", and no order of play gets there with all as it must be";
  }

  private String needs(List<Integer> keys) {
    List<Condition.Fact> wanted = keys.stream().map(BlockerReport::holds).toList();
    List<String> missing = wanted.stream().filter(this::isImpossible).map(this::blame).toList();
    return missing.isEmpty()
        ? " needs "
            + Wording.some(wanted.stream().map(this::nameOf).toList(), " and ")
            + ", and no order of play gets there with all as it must be"
        : " needs " + Wording.some(missing, " and ");
  }

  /** Returns a room that the item lies in, or a negative number. */
  private int whereabouts(ItemRule item) {
    return origin.location(item.id()) == State.HOME && !item.homes().isEmpty()
        ? Collections.min(item.homes())
        : origin.droppedIn(item.id());
  }

  private boolean isImpossible(Condition.Fact fact) {
    return !switch (fact.subject()) {
      case HOLDS_ITEM -> reach.mayHold(fact.id());
      case IN_ROOM -> reach.mayEnter(fact.id());
      case FLAG_SET -> reach.maySet(fact.id());
    };
  }

  /** Names a fact, and sees that it gets a line of its own. */
  private String blame(Condition.Fact fact) {
    if (queued.size() < MAX_LINES && queued.add(fact)) {
      pending.add(fact);
    }
    return nameOf(fact);
  }

  private String nameOf(Condition.Fact fact) {
    return switch (fact.subject()) {
      case HOLDS_ITEM -> "item '" + game.item(fact.id()).name() + "'";
      case IN_ROOM -> "room '" + game.room(fact.id()).name() + "'";
      case FLAG_SET -> "flag '" + game.flags().get(fact.id()).name() + "'";
    };
  }

  private Position positionOf(Condition.Fact fact) {
    return switch (fact.subject()) {
      case HOLDS_ITEM -> game.item(fact.id()).position();
      case IN_ROOM -> game.room(fact.id()).position();
      case FLAG_SET -> game.flags().get(fact.id()).position();
    };
  }

  private void say(Severity severity, ScriptCode code, Position position, String message) {
    lines.add(
        Diagnostics.quoting(
            severity, code, game.source(), position.line(), position.column(), message));
  }

  private static Condition.Fact holds(int item) {
    return new Condition.Fact(Condition.Subject.HOLDS_ITEM, item);
  }

  private static Condition.Fact in(int room) {
    return new Condition.Fact(Condition.Subject.IN_ROOM, room);
  }
}
