package dev.plover.script.check;

import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.script.model.Behavior;
import dev.plover.script.model.Block;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.Guard;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Statement;
import dev.plover.script.model.Use;
import dev.plover.script.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A game as an AND/OR graph of facts, such as "the lamp is held" or "this block runs". A fact is
 * true once enough of its causes are. Nothing is ever lost or refused, and every {@code not} holds
 * (the delete relaxation of planning). Its size is linear in the script.
 */
final class FactGraph {
  private final Rules rules;
  private final Game game;

  /** By fact, how many of its causes must be true for it to be. */
  final IntList causesNeeded = new IntList();

  /** By fact, those of which it is a cause. */
  final IntMultimap effects = new IntMultimap();

  /** The comparisons with a constant, whose facts are true from the start if they hold there. */
  final Map<Condition.Compare, Integer> comparisons = new HashMap<>();

  // The first fact of each kind. The rooms start at 0.
  final int held;
  final int lying;
  final int atHand;
  final int secrets;
  final int flags;
  final int changed;
  final int blocks;
  final int won;
  final int always;

  FactGraph(Rules rules) {
    this.rules = rules;
    game = rules.game();
    facts(game.rooms().size());
    held = facts(game.items().size());
    lying = facts(game.items().size());
    atHand = facts(game.items().size());
    secrets = facts(game.items().size());
    flags = facts(game.flags().size());
    changed = facts(game.numbers().size());
    blocks = facts(game.blocks().size());
    won = facts(1);
    always = facts(1);
    if (game.hasPrize()) {
      effects.add(held + game.prize(), won);
    }
    connectOwner(game.level().behavior(), always);
    effects.add(always, blocks + game.level().turn());
    game.rooms().forEach(this::connectRoom);
    game.items().forEach(this::connectItem);
    for (int id = 0; id < game.flags().size(); id++) {
      Condition definition = game.flag(id).definition();
      if (definition != null) {
        effects.add(factOf(definition), flags + id);
      }
    }
    for (int id = 0; id < game.blocks().size(); id++) {
      connect(blocks + id, game.blocks().get(id).statements());
    }
  }

  private void connectRoom(RoomRule room) {
    Interrupts.check();
    for (Door door : room.doors()) {
      if (door.leadsSomewhere()) {
        effects.add(passing(room.id(), door.guard()), door.target());
      }
    }
    if (room.visit() != Block.EMPTY || room.turn() != Block.EMPTY) {
      effects.add(room.id(), blocks + room.visit());
      effects.add(room.id(), blocks + room.turn());
    }
    connectOwner(room.behavior(), room.id());
  }

  /** Connects the actions of a room or the level, which are at hand once the fact is true. */
  private void connectOwner(Behavior behavior, int present) {
    for (int block : behavior.blocksBefore()) {
      effects.add(present, blocks + block);
    }
    for (Use use : behavior.uses()) {
      if (rules.everOffers(use)) {
        effects.add(passing(present, use.guard()), blocks + use.block());
      }
    }
  }

  private void connectItem(ItemRule item) {
    Interrupts.check();
    int id = item.id();
    for (int block : item.behavior().blocksBefore()) {
      effects.add(atHand + id, blocks + block);
    }
    effects.add(lying + id, atHand + id);
    effects.add(held + id, atHand + id);
    for (int secret : item.secrets()) {
      effects.add(secrets + id, held + secret);
    }
    for (Use use : item.uses()) {
      if (!rules.everOffers(use)) {
        continue;
      }
      int where = !rules.offersInHand(use) ? lying : rules.offersInRoom(use) ? atHand : held;
      int done = passing(where + id, use.guard());
      effects.add(done, blocks + use.block());
      if (use.kind().movesItem()) {
        effects.add(done, (use.kind() == Use.Kind.PICKUP ? held : lying) + id);
      } else if (use.reveals()) {
        effects.add(done, secrets + id);
      }
    }
  }

  private void connect(int runs, List<Statement> statements) {
    Connector connector = new Connector(runs);
    for (int i = 0; i < statements.size() && !connector.ended; i++) {
      statements.get(i).accept(connector);
    }
  }

  /** Makes what some statements do follow from the fact that they run. */
  private final class Connector implements Statement.Visitor, Condition.Visitor<Integer> {
    private final int runs;
    private boolean ended;

    Connector(int runs) {
      this.runs = runs;
    }

    @Override
    public void visit(Statement.Print print) {}

    @Override
    public void visit(Statement.Cue cue) {}

    @Override
    public void visit(Statement.If conditional) {
      for (Statement.Branch branch : conditional.branches()) {
        connect(both(runs, branch.condition().accept(this)), branch.body());
      }
    }

    @Override
    public void visit(Statement.Change change) {
      switch (change.verb()) {
        case SET -> effects.add(runs, flags + change.target());
        case GIVE -> effects.add(runs, held + change.target());
        case MOVE -> effects.add(runs, change.target());
        case CLEAR, CONSUME -> {}
      }
    }

    @Override
    public void visit(Statement.Put put) {
      int found = put.place() == Condition.HERE ? runs : both(runs, put.place());
      effects.add(found, lying + put.item());
    }

    @Override
    public void visit(Statement.Arithmetic arithmetic) {
      effects.add(runs, changed + arithmetic.number());
    }

    @Override
    public void visit(Statement.Stop stop) {
      if (stop.ending() == Statement.Ending.WIN) {
        effects.add(runs, won);
      }
      ended = true;
    }

    @Override
    public Integer visit(Condition.Holds holds) {
      return held + holds.item();
    }

    @Override
    public Integer visit(Condition.InRoom inRoom) {
      return inRoom.room();
    }

    @Override
    public Integer visit(Condition.FlagSet flagSet) {
      return flags + flagSet.flag();
    }

    @Override
    public Integer visit(Condition.Lies lies) {
      return lies.place() == Condition.HERE ? lying + lies.item() : always;
    }

    @Override
    public Integer visit(Condition.Compare compare) {
      if (compare.operand().isNumber()) {
        return always;
      }
      int result = comparisons.computeIfAbsent(compare, unused -> fact(1));
      Game.Counter number = game.number(compare.number());
      if (compare.relation().holdsOfSome(number.min(), number.max(), compare.operand().value())) {
        effects.add(changed + compare.number(), result);
      }
      return result;
    }

    @Override
    public Integer visit(Condition.Not not) {
      return always;
    }

    @Override
    public Integer visit(Condition.All all) {
      return all.operands().isEmpty() ? always : combine(all.operands().size(), all.operands());
    }

    @Override
    public Integer visit(Condition.Any any) {
      return combine(1, any.operands());
    }

    private int combine(int needed, List<Condition> operands) {
      int result = fact(needed);
      for (Condition operand : operands) {
        effects.add(operand.accept(this), result);
      }
      return result;
    }
  }

  private int factOf(Condition condition) {
    return condition.accept(new Connector(always));
  }

  /** Returns a fact that is true when the given one is and the guard lets the player pass. */
  private int passing(int fact, Guard guard) {
    int ready = holding(fact, guard.needs());
    return guard.hasConditions()
        ? both(ready, both(factOf(guard.test()), factOf(guard.offered())))
        : ready;
  }

  private int both(int first, int second) {
    int result = fact(2);
    effects.add(first, result);
    effects.add(second, result);
    return result;
  }

  /** Returns a fact that is true when the given one is and all the items are held. */
  private int holding(int fact, List<Integer> items) {
    if (items.isEmpty()) {
      return fact;
    }
    int all = fact(1 + items.size());
    effects.add(fact, all);
    for (int item : items) {
      effects.add(held + item, all);
    }
    return all;
  }

  private int fact(int needed) {
    causesNeeded.add(needed);
    return causesNeeded.size() - 1;
  }

  private int facts(int count) {
    int first = causesNeeded.size();
    for (int i = 0; i < count; i++) {
      fact(1);
    }
    return first;
  }
}
