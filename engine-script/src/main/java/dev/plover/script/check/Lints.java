package dev.plover.script.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.plover.api.Diagnostic;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Interrupts;
import dev.plover.script.map.Grid;
import dev.plover.script.model.Block;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.Heading;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.Position;
import dev.plover.script.model.Reference;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.ScriptCode;
import dev.plover.script.model.Statement;
import dev.plover.script.model.Use;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds what is legal in a game but probably not what its author meant, once for each mistake. */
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
      Game game, Grid grid, RelaxedReachability.Reach reach, List<Mistake> mistakes) {
    Lints lints = new Lints(game, grid, reach);
    // The gravest go first, because those past the limit are only counted.
    lints.reportGoal();
    mistakes.forEach(lints::reportDeadEnd);
    game.warnings().forEach(each -> lints.warn(each.code(), each.position(), each.message()));
    lints.reportUnreachableRooms();
    lints.reportUnobtainableItems();
    lints.reportUnused();
    lints.reportGeometry();
    return lints.found.toList();
  }

  private void reportGoal() {
    if (!reach.mayWin()) {
      String cause =
          game.hasPrize() ? "item '" + Game.PRIZE + "' is unobtainable" : "no 'win' is reached";
      warn(
          ScriptCode.GOAL_OUT_OF_REACH,
          BlockerReport.goalOf(game),
          cause + ", so the game cannot be won");
    }
  }

  private void reportDeadEnd(Mistake mistake) {
    RoomRule room = game.room(mistake.nearest().room());
    int others = mistake.rooms() - 1;
    String spread = "";
    if (!mistake.clocks().isEmpty()) {
      List<String> names =
          Lists.transform(mistake.clocks(), id -> "'" + game.number(id).name() + "'");
      spread = " (too many turns go by, as counted by " + Wording.some(names, " and ") + ")";
    } else if (others > 0) {
      spread =
          " (and by the same step in " + others + (others == 1 ? " more room)" : " more rooms)");
    }
    warn(
        ScriptCode.DEAD_END,
        room.position(),
        ("dead end in room '" + room.name() + "': play goes on but can no longer be won after: ")
            + Wording.route(game, mistake.nearest().route())
            + spread);
  }

  /** Reports the way in to each part that is cut off, and counts the rooms behind it. */
  private void reportUnreachableRooms() {
    List<RoomRule> cutOff =
        game.rooms().stream().filter(room -> !reach.mayEnter(room.id())).toList();
    if (cutOff.isEmpty()) {
      return;
    }
    IntMultimap exits = new IntMultimap();
    BitSet bordering = new BitSet();
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        if (door.leadsSomewhere() && !reach.mayEnter(door.target())) {
          exits.add(room.id(), door.target());
          if (reach.mayEnter(room.id())) {
            bordering.set(door.target());
          }
        } else if (door.leadsSomewhere()) {
          bordering.set(room.id());
        }
      }
    }
    int[] parts = exits.stronglyConnected(game.rooms().size());
    BitSet behindOthers = new BitSet();
    for (RoomRule room : cutOff) {
      exits.forEach(
          room.id(),
          target -> {
            if (parts[target] != parts[room.id()]) {
              behindOthers.set(parts[target]);
            }
          });
    }
    BitSet counted = new BitSet();
    cutOff.stream()
        .filter(room -> !behindOthers.get(parts[room.id()]))
        .sorted(Comparator.comparing(room -> !bordering.get(room.id())))
        .forEach(room -> reportPart(room, exits, counted));
  }

  private void reportPart(RoomRule entrance, IntMultimap exits, BitSet counted) {
    if (counted.get(entrance.id())) {
      return;
    }
    counted.set(entrance.id());
    List<Integer> part = new ArrayList<>(List.of(entrance.id()));
    for (int i = 0; i < part.size(); i++) {
      exits.forEach(
          part.get(i),
          target -> {
            if (!counted.get(target)) {
              counted.set(target);
              part.add(target);
            }
          });
    }
    List<String> behind =
        Lists.transform(part.subList(1, part.size()), id -> "'" + game.room(id).name() + "'");
    String more = behind.size() == 1 ? ", and so is " : ", and so are ";
    warn(
        ScriptCode.UNREACHABLE_ROOM,
        entrance.position(),
        ("room '" + entrance.name() + "' is unreachable")
            + (behind.isEmpty() ? "" : more + Wording.some(behind, ", ")));
  }

  private void reportUnobtainableItems() {
    BitSet needed = new BitSet();
    for (RoomRule room : game.rooms()) {
      room.doors().forEach(door -> door.guard().needs().forEach(needed::set));
    }
    game.uses().forEach(use -> use.guard().needs().forEach(needed::set));
    BitSet explained = itemsBehindOtherMistakes();
    for (ItemRule item : game.items()) {
      // Scenery only has to be seen.
      boolean meantToBeHeld = item.has(Use.Kind.PICKUP) || needed.get(item.id());
      boolean fine = meantToBeHeld ? reach.mayHold(item.id()) : reach.mayMeet(item.id());
      if (!fine && item.id() != game.prize() && !explained.get(item.id())) {
        String how = reach.mayMeet(item.id()) ? "can see it but never hold it" : "never finds it";
        warn(
            ScriptCode.UNOBTAINABLE_ITEM,
            item.position(),
            "item '" + item.name() + "' is unobtainable: the player " + how);
      }
    }
  }

  /** Returns the items that lie in an unreachable room, or within an item that does. */
  private BitSet itemsBehindOtherMistakes() {
    BitSet behind = new BitSet();
    IntMultimap contents = new IntMultimap();
    for (ItemRule item : game.items()) {
      if (!reach.mayMeet(item.id())) {
        behind.set(item.id(), !item.homes().isEmpty());
        item.secrets().forEach(secret -> contents.add(item.id(), secret));
      }
    }
    contents.spread(behind);
    return behind;
  }

  private void reportUnused() {
    BitSet listed = new BitSet();
    game.uses().forEach(use -> listed.set(use.action()));
    for (int id = listed.nextClearBit(0);
        id < game.actions().size();
        id = listed.nextClearBit(id + 1)) {
      Game.Action action = game.actions().get(id);
      warn(
          ScriptCode.UNUSED_ACTION,
          action.position(),
          "action '" + action.name() + "' is unused: no item lists it");
    }
    BitSet set = new BitSet();
    Set<Reference> written = new HashSet<>();
    for (Block block : game.blocks()) {
      written.addAll(block.writes());
      block.changes().stream()
          .filter(change -> change.verb() == Statement.Verb.SET)
          .forEach(change -> set.set(change.target()));
    }
    for (int id = 0; id < game.flags().size(); id++) {
      Game.Flag flag = game.flag(id);
      String name = "flag '" + flag.name() + "'";
      if (!game.read().contains(Reference.flag(id))) {
        warn(ScriptCode.UNUSED_FLAG, flag.position(), name + " is unused: no condition tests it");
      } else if (flag.definition() == null && !set.get(id)) {
        warn(ScriptCode.FLAG_NEVER_SET, flag.position(), name + " is tested but never set");
      }
    }
    // A number that is changed and never read is for the host, as a score may be.
    for (int id = 0; id < game.numbers().size(); id++) {
      Game.Counter number = game.number(id);
      String name = "number '" + number.name() + "'";
      boolean changes = written.contains(Reference.number(id));
      if (!changes && !game.read().contains(Reference.number(id))) {
        warn(ScriptCode.UNUSED_NUMBER, number.position(), name + " is unused");
      } else if (!changes && number.min() < number.max()) {
        warn(
            ScriptCode.NUMBER_NEVER_CHANGED,
            number.position(),
            name + " is read but never changed");
      }
    }
  }

  /** An exit and the one back that mirrors it are one conflict. */
  private void reportGeometry() {
    Set<List<Integer>> reported = new HashSet<>();
    for (RoomRule room : game.rooms()) {
      Interrupts.check();
      for (Door door : room.doors()) {
        if (door.isPlanar() && !grid.fits(room, door)) {
          Heading heading = requireNonNull(door.way().heading());
          reported.add(List.of(room.id(), door.target(), heading.eastward(), heading.southward()));
          if (!reported.contains(
              List.of(door.target(), room.id(), -heading.eastward(), -heading.southward()))) {
            reportConflict(room, door);
          }
        }
      }
    }
  }

  private void reportConflict(RoomRule room, Door door) {
    String side = door.way().name();
    int there = grid.neighbor(room, door);
    String conflict =
        there < 0
            ? "other exits put that room elsewhere"
            : "the room to the " + side + " is '" + game.room(there).name() + "'";
    warn(
        ScriptCode.CONFLICTING_GEOMETRY,
        door.position(),
        ("conflicting geometry: the " + side + " exit of '" + room.name() + "' leads to '")
            + (game.room(door.target()).name() + "', but " + conflict));
  }

  private void warn(ScriptCode code, Position position, String message) {
    found.warning(code, game.source(), position.line(), position.column(), message);
  }
}
