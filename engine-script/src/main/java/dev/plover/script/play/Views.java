package dev.plover.script.play;

import static com.google.common.base.Preconditions.checkArgument;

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
import dev.plover.script.check.CheckResult;
import dev.plover.script.check.DeadEndRoute;
import dev.plover.script.check.Route;
import dev.plover.script.check.SearchResult;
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
  private final MessageCatalog catalog;

  Views(Game game) {
    this(game, new Grid(game), new HashMap<>(), MessageCatalog.ENGLISH);
    for (RoomRule room : game.rooms()) {
      roomIds.put(room.name(), room.id());
    }
  }

  private Views(Game game, Grid grid, Map<String, Integer> roomIds, MessageCatalog catalog) {
    this.game = game;
    this.grid = grid;
    this.roomIds = roomIds;
    this.catalog = catalog;
  }

  Views withMessages(Map<Message, String> templates) {
    return new Views(game, grid, roomIds, catalog.with(templates));
  }

  Grid grid() {
    return grid;
  }

  MessageCatalog catalog() {
    return catalog;
  }

  int idOfRoom(String name) {
    Integer id = roomIds.get(name);
    checkArgument(id != null, "level %s has no room '%s'", game.name(), name);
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
    return new StepChoice(game, catalog, step);
  }

  Solution solution(SearchResult answer) {
    return new SolutionView(
        answer.verdict(), choicesAlong(answer.route()), answer.shortest(), answer.blockers());
  }

  CheckReport report(CheckResult findings) {
    List<DeadEnd> deadEnds = new ArrayList<>();
    for (DeadEndRoute deadEnd : findings.deadEnds()) {
      deadEnds.add(
          new DeadEndView(game.room(deadEnd.room()).name(), choicesAlong(deadEnd.route())));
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
