package dev.plover.script.check;

import dev.plover.api.Diagnostic;
import dev.plover.api.support.Diagnostics;
import dev.plover.script.map.Grid;
import dev.plover.script.model.Block;
import dev.plover.script.model.Compass;
import dev.plover.script.model.Condition;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Place;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Statement;
import dev.plover.script.model.Use;
import java.util.BitSet;
import java.util.List;

/** Finds what is legal in a game but probably not what its author meant. */
final class Warnings {
  private final Game game;
  private final Grid grid;
  private final Optimist.Reach reach;
  private final Diagnostics found = new Diagnostics();

  private Warnings(Game game, Grid grid, Optimist.Reach reach) {
    this.game = game;
    this.grid = grid;
    this.reach = reach;
  }

  static List<Diagnostic> of(Game game, Grid grid, Optimist.Reach reach, List<Trap> traps) {
    Warnings warnings = new Warnings(game, grid, reach);
    // The gravest go first, because those past the limit are only counted.
    warnings.reportPrize();
    traps.forEach(warnings::reportDeadEnd);
    game.remarks().forEach(remark -> warnings.warn(remark.place(), remark.message()));
    warnings.reportOutOfReach();
    warnings.reportUnused();
    game.rooms().forEach(warnings::reportGeometry);
    return warnings.found.toList();
  }

  private void reportPrize() {
    if (!reach.mayWin()) {
      warn(
          game.item(game.prize()).place(),
          "item '" + Game.PRIZE + "' is unobtainable, so the game cannot be won");
    }
  }

  private void reportDeadEnd(Trap trap) {
    RoomRule room = game.room(trap.room());
    warn(
        room.place(),
        "dead end in room '"
            + room.name()
            + "': play goes on but can no longer be won after: "
            + Wording.route(game, trap.route()));
  }

  private void reportOutOfReach() {
    BitSet needed = new BitSet();
    for (RoomRule room : game.rooms()) {
      if (!reach.mayEnter(room.id())) {
        warn(room.place(), "room '" + room.name() + "' is unreachable");
      }
      room.doors().forEach(door -> door.keys().forEach(needed::set));
    }
    game.uses().forEach(use -> use.needs().forEach(needed::set));
    for (ItemRule item : game.items()) {
      // Scenery only has to be seen.
      boolean meantToBeHeld = item.has(Use.Kind.PICKUP) || needed.get(item.id());
      boolean fine = meantToBeHeld ? reach.mayHold(item.id()) : reach.mayMeet(item.id());
      if (!fine && item.id() != game.prize()) {
        String how = reach.mayMeet(item.id()) ? "can see it but never hold it" : "never finds it";
        warn(item.place(), "item '" + item.name() + "' is unobtainable: the player " + how);
      }
    }
  }

  private void reportUnused() {
    BitSet listed = new BitSet();
    game.uses().forEach(use -> listed.set(use.action()));
    warnOfAllBut(listed, game.actions(), "action", "is unused: no item lists it");
    BitSet set = new BitSet();
    BitSet tested = new BitSet();
    for (Block block : game.blocks()) {
      block.forEach(statement -> noteFlags(statement, set, tested));
    }
    warnOfAllBut(tested, game.flags(), "flag", "is unused: no condition tests it");
    tested.flip(0, game.flags().size());
    set.or(tested);
    warnOfAllBut(set, game.flags(), "flag", "is tested but never set");
  }

  private static void noteFlags(Statement statement, BitSet set, BitSet tested) {
    if (statement instanceof Statement.Change change && change.verb() == Statement.Verb.SET) {
      set.set(change.target());
    } else if (statement instanceof Statement.If choice) {
      for (Statement.Branch branch : choice.branches()) {
        Condition.forEachFact(
            branch.condition(),
            fact -> {
              if (fact.subject() == Condition.Subject.FLAG_SET) {
                tested.set(fact.id());
              }
            });
      }
    }
  }

  private void warnOfAllBut(BitSet fine, List<Game.Declared> all, String kind, String fault) {
    for (int id = fine.nextClearBit(0); id < all.size(); id = fine.nextClearBit(id + 1)) {
      warn(all.get(id).place(), kind + " '" + all.get(id).name() + "' " + fault);
    }
  }

  private void reportGeometry(RoomRule room) {
    for (Door door : room.doors()) {
      if (grid.fits(room, door)) {
        continue;
      }
      String side = Compass.word(door.direction());
      int there = grid.neighbour(room.id(), door.direction());
      String conflict =
          there < 0
              ? "other exits put that room elsewhere"
              : "the room to the " + side + " is '" + game.room(there).name() + "'";
      warn(
          door.place(),
          "conflicting geometry: the "
              + side
              + " exit of '"
              + room.name()
              + "' leads to '"
              + game.room(door.target()).name()
              + "', but "
              + conflict);
    }
  }

  private void warn(Place place, String message) {
    found.warning(game.source(), place.line(), place.column(), message);
  }
}
