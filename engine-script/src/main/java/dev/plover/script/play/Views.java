package dev.plover.script.play;

import dev.plover.api.Diagnostic;
import dev.plover.api.script.CheckReport;
import dev.plover.api.script.Choice;
import dev.plover.api.script.DeadEnd;
import dev.plover.api.script.Direction;
import dev.plover.api.script.Exit;
import dev.plover.api.script.Item;
import dev.plover.api.script.Passage;
import dev.plover.api.script.Room;
import dev.plover.api.script.ScriptNumber;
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
import dev.plover.script.model.Guard;
import dev.plover.script.model.ItemRule;
import dev.plover.script.model.RoomRule;
import dev.plover.script.rules.Step;
import dev.plover.script.text.MessageCatalog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Turns the indexes that the engine works with into the API's values. Immutable. */
final class Views {
  private record RoomView(
      String name,
      String displayName,
      String description,
      List<Exit> exits,
      List<Passage> passages,
      List<String> startingItems,
      int column,
      int row,
      int level)
      implements Room {}

  private record ExitView(Direction direction, String target, List<String> keys) implements Exit {}

  private record PassageView(
      String name, Choice choice, Optional<String> target, List<String> keys, boolean isConditional)
      implements Passage {}

  private record ItemView(
      String name,
      String displayName,
      String description,
      boolean isScenery,
      List<String> actions,
      List<String> secrets)
      implements Item {}

  private record NumberView(String name, int min, int max, int initial) implements ScriptNumber {}

  private record SolutionView(
      Verdict verdict, List<Choice> steps, boolean isShortest, List<Diagnostic> blockers)
      implements Solution {}

  private record DeadEndView(String room, List<Choice> steps) implements DeadEnd {}

  private record ReportView(
      Solution solution, List<Diagnostic> warnings, List<DeadEnd> deadEnds, boolean isComplete)
      implements CheckReport {}

  private final Game game;
  private final Grid grid;
  private final NameIndex names;
  private final MessageCatalog catalog;

  Views(Game game) {
    this(game, new Grid(game), new NameIndex(game), new MessageCatalog(game));
  }

  private Views(Game game, Grid grid, NameIndex names, MessageCatalog catalog) {
    this.game = game;
    this.grid = grid;
    this.names = names;
    this.catalog = catalog;
  }

  Views with(MessageCatalog other) {
    return new Views(game, grid, names, other);
  }

  Game game() {
    return game;
  }

  Grid grid() {
    return grid;
  }

  NameIndex names() {
    return names;
  }

  MessageCatalog catalog() {
    return catalog;
  }

  Room room(int id, String description) {
    RoomRule room = game.room(id);
    List<Exit> exits = new ArrayList<>();
    List<Passage> passages = new ArrayList<>();
    for (Door door : room.doors()) {
      Passage passage = passage(door);
      passages.add(passage);
      Optional<Direction> side = passage.choice().direction();
      if (side.isPresent() && passage.target().isPresent()) {
        exits.add(new ExitView(side.get(), passage.target().get(), passage.keys()));
      }
    }
    exits.sort(Comparator.comparing(Exit::direction));
    return new RoomView(
        room.name(),
        catalog.room(id).bare(),
        description,
        List.copyOf(exits),
        List.copyOf(passages),
        game.itemNames(room.items()),
        grid.column(id),
        grid.row(id),
        grid.level(id));
  }

  private Passage passage(Door door) {
    Guard guard = door.guard();
    return new PassageView(
        door.way().name(),
        choice(Step.of(door.way())),
        door.leadsSomewhere() ? Optional.of(game.room(door.target()).name()) : Optional.empty(),
        game.itemNames(guard.needs()),
        door.leadsSomewhere() ? guard.hasConditions() : !guard.offered().isAlways());
  }

  Item item(int id, String description) {
    ItemRule item = game.item(id);
    return new ItemView(
        item.name(),
        catalog.item(id).bare(),
        description,
        item.scenery(),
        new ListView<>(item.uses().size(), index -> game.actionName(item.uses().get(index))),
        game.itemNames(item.secrets()));
  }

  static ScriptNumber number(Game.Counter number) {
    return new NumberView(number.name(), number.min(), number.max(), number.initial());
  }

  Choice choice(int step) {
    return new StepChoice(game, catalog, step);
  }

  Solution solution(SearchResult answer) {
    return new SolutionView(
        answer.verdict(), choicesAlong(answer.route()), answer.shortest(), answer.blockers());
  }

  CheckReport report(CheckResult findings, List<Diagnostic> warnings) {
    List<DeadEnd> deadEnds = new ArrayList<>();
    for (DeadEndRoute deadEnd : findings.deadEnds()) {
      deadEnds.add(
          new DeadEndView(game.room(deadEnd.room()).name(), choicesAlong(deadEnd.route())));
    }
    return new ReportView(
        solution(findings.answer()), warnings, List.copyOf(deadEnds), findings.complete());
  }

  private List<Choice> choicesAlong(Route route) {
    return new ListView<>(route.length(), index -> choice(route.step(index)));
  }
}
