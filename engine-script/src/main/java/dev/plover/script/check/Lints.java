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
import dev.plover.script.model.Position;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.model.Statement;
import dev.plover.script.model.Use;
import java.util.BitSet;
import java.util.List;

/** Finds what is legal in a game but probably not what its author meant. */
final class Lints {
  private final Game game;
  private final Grid grid;
  private final RelaxedReachability.Reach reach;
  private final Diagnostics found = new Diagnostics();

  private Lints(Game game, Grid grid, RelaxedReachability.Reach reach) {
    this.game = game;
    this.grid = grid;
    this.reach = reach;
  }

  static List<Diagnostic> of(
      Game game, Grid grid, RelaxedReachability.Reach reach, List<DeadEndRoute> deadEnds) {
    Lints warnings = new Lints(game, grid, reach);
    // The gravest go first, because those past the limit are only counted.
    warnings.reportPrize();
    deadEnds.forEach(warnings::reportDeadEnd);
    game.warnings()
        .forEach(warning -> warnings.warn(warning.code(), warning.position(), warning.message()));
    warnings.reportOutOfReach();
    warnings.reportUnused();
    game.rooms().forEach(warnings::reportGeometry);
    return warnings.found.toList();
  }

  private void reportPrize() {
    if (!reach.mayWin()) {
      warn(
          ScriptCode.GOAL_OUT_OF_REACH,
          game.item(game.prize()).position(),
          "item '" + Game.PRIZE + "' is unobtainable, so the game cannot be won");
    }
  }

  private void reportDeadEnd(DeadEndRoute deadEnd) {
    RoomRule room = game.room(deadEnd.room());
    warn(
        ScriptCode.DEAD_END,
        room.position(),
        "dead end in room '"
            + room.name()
            + "': play goes on but can no longer be won after: "
            + Wording.route(game, deadEnd.route()));
  }

  private void reportOutOfReach() {
    BitSet needed = new BitSet();
    for (RoomRule room : game.rooms()) {
      if (!reach.mayEnter(room.id())) {
        warn(
            ScriptCode.UNREACHABLE_ROOM,
            room.position(),
            "room '" + room.name() + "' is unreachable");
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
        warn(
            ScriptCode.UNOBTAINABLE_ITEM,
            item.position(),
            "item '" + item.name() + "' is unobtainable: the player " + how);
      }
    }
  }

  private void reportUnused() {
    BitSet listed = new BitSet();
    game.uses().forEach(use -> listed.set(use.action()));
    warnOfAllBut(
        ScriptCode.UNUSED_ACTION, listed, game.actions(), "action", "is unused: no item lists it");
    BitSet set = new BitSet();
    BitSet tested = new BitSet();
    for (Block block : game.blocks()) {
      noteFlags(block, set, tested);
    }
    warnOfAllBut(
        ScriptCode.UNUSED_FLAG, tested, game.flags(), "flag", "is unused: no condition tests it");
    tested.flip(0, game.flags().size());
    set.or(tested);
    warnOfAllBut(ScriptCode.FLAG_NEVER_SET, set, game.flags(), "flag", "is tested but never set");
  }

  private static void noteFlags(Block block, BitSet set, BitSet tested) {
    for (Statement.Change change : block.changes()) {
      if (change.verb() == Statement.Verb.SET) {
        set.set(change.target());
      }
    }
    for (Condition.Fact fact : block.facts()) {
      if (fact.subject() == Condition.Subject.FLAG_SET) {
        tested.set(fact.id());
      }
    }
  }

  private void warnOfAllBut(
      ScriptCode code, BitSet fine, List<Game.Declared> all, String kind, String fault) {
    for (int id = fine.nextClearBit(0); id < all.size(); id = fine.nextClearBit(id + 1)) {
      warn(code, all.get(id).position(), kind + " '" + all.get(id).name() + "' " + fault);
    }
  }

  private void reportGeometry(RoomRule room) {
    for (Door door : room.doors()) {
      if (grid.fits(room, door)) {
        continue;
      }
      String side = Compass.word(door.direction());
      int there = grid.neighbor(room.id(), door.direction());
      String conflict =
          there < 0
              ? "other exits put that room elsewhere"
              : "the room to the " + side + " is '" + game.room(there).name() + "'";
      warn(
          ScriptCode.CONFLICTING_GEOMETRY,
          door.position(),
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

  private void warn(ScriptCode code, Position position, String message) {
    found.warning(code, game.source(), position.line(), position.column(), message);
  }
}
