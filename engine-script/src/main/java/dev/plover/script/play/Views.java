package dev.plover.script.play;

import dev.plover.api.Diagnostic;
import dev.plover.api.script.CheckReport;
import dev.plover.api.script.Choice;
import dev.plover.api.script.DeadEnd;
import dev.plover.api.script.Direction;
import dev.plover.api.script.Exit;
import dev.plover.api.script.Item;
import dev.plover.api.script.Message;
import dev.plover.api.script.Room;
import dev.plover.api.script.Solution;
import dev.plover.api.script.Verdict;
import dev.plover.api.support.ListView;
import dev.plover.script.check.Answer;
import dev.plover.script.check.Findings;
import dev.plover.script.check.Route;
import dev.plover.script.check.Trap;
import dev.plover.script.map.Grid;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns the indexes that the engine works with into the API's values. Immutable. */
final class Views {
  private record RoomView(String name, String description, List<Exit> exits, int column, int row)
      implements Room {}

  private record ExitView(Direction direction, String target, List<String> keys) implements Exit {}

  private record ItemView(String name, String description) implements Item {}

  private record SolutionView(
      Verdict verdict, List<Choice> steps, boolean isShortest, List<Diagnostic> blockers)
      implements Solution {}

  private record DeadEndView(String room, List<Choice> steps) implements DeadEnd {}

  private record ReportView(
      Solution solution, List<Diagnostic> warnings, List<DeadEnd> deadEnds, boolean isComplete)
      implements CheckReport {}

  private final Game game;
  private final Grid grid;
  private final Map<String, Integer> roomIds;
  private final Phrasebook phrases;

  Views(Game game) {
    this(game, new Grid(game), new HashMap<>(), Phrasebook.ENGLISH);
    for (RoomRule room : game.rooms()) {
      roomIds.put(room.name(), room.id());
    }
  }

  private Views(Game game, Grid grid, Map<String, Integer> roomIds, Phrasebook phrases) {
    this.game = game;
    this.grid = grid;
    this.roomIds = roomIds;
    this.phrases = phrases;
  }

  Views withMessages(Map<Message, String> templates) {
    return new Views(game, grid, roomIds, phrases.with(templates));
  }

  Grid grid() {
    return grid;
  }

  Phrasebook phrases() {
    return phrases;
  }

  int idOfRoom(String name) {
    Integer id = roomIds.get(name);
    if (id == null) {
      throw new IllegalArgumentException("level " + game.name() + " has no room '" + name + "'");
    }
    return id;
  }

  List<Room> rooms() {
    return new ListView<>(game.rooms().size(), this::room);
  }

  Room room(int id) {
    RoomRule room = game.room(id);
    List<Exit> exits = new ArrayList<>();
    for (Door door : room.doors()) {
      String target = game.room(door.target()).name();
      exits.add(new ExitView(door.direction(), target, game.itemNames(door.keys())));
    }
    return new RoomView(
        room.name(), room.description(), List.copyOf(exits), grid.column(id), grid.row(id));
  }

  List<Item> items(List<Integer> ids) {
    List<Item> items = new ArrayList<>();
    for (int id : ids) {
      items.add(new ItemView(game.item(id).name(), game.item(id).description()));
    }
    return List.copyOf(items);
  }

  Choice choice(int step) {
    return new StepChoice(game, phrases, step);
  }

  Solution solution(Answer answer) {
    return new SolutionView(
        answer.verdict(), choicesAlong(answer.route()), answer.shortest(), answer.blockers());
  }

  CheckReport report(Findings findings) {
    List<DeadEnd> deadEnds = new ArrayList<>();
    for (Trap trap : findings.traps()) {
      deadEnds.add(new DeadEndView(game.room(trap.room()).name(), choicesAlong(trap.route())));
    }
    return new ReportView(
        solution(findings.answer()),
        findings.warnings(),
        List.copyOf(deadEnds),
        findings.complete());
  }

  private List<Choice> choicesAlong(Route route) {
    return new ListView<>(route.length(), index -> choice(route.step(index)));
  }
}
