package dev.plover.script.play;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.plover.api.script.Message;
import dev.plover.script.map.Grid;
import dev.plover.script.map.MoveLink;
import dev.plover.script.map.TextMap;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;
import dev.plover.script.model.Way;
import dev.plover.script.rules.State;
import dev.plover.script.rules.Step;
import dev.plover.script.text.MessageCatalog;
import dev.plover.script.text.StockText;
import java.util.ArrayList;
import java.util.List;

/** The text map of a play, with the lines above and below it. */
final class PlayMap implements TextMap.Contents {
  private final Scene scene;
  private final Game game;
  private final Grid grid;
  private final MessageCatalog catalog;
  private final boolean visitedOnly;

  PlayMap(Scene scene, boolean visitedOnly) {
    this.scene = scene;
    this.visitedOnly = visitedOnly;
    game = scene.game();
    grid = scene.views().grid();
    catalog = scene.views().catalog();
  }

  String draw(int columns, int lines) {
    checkArgument(
        columns >= 1 && lines >= 1, "a map cannot be %s columns by %s lines", columns, lines);
    int player = scene.room().id();
    StringBuilder text = new StringBuilder(catalog.say(Message.MAP_TITLE)).append('\n');
    if (grid.hasLevels()) {
      text.append(catalog.say(StockText.MAP_LEVEL, String.valueOf(grid.level(player))))
          .append('\n');
    }
    TextMap map = new TextMap(grid, this, player, columns, lines);
    map.draw(text);
    List<String> sides = Lists.transform(map.cutSides(), catalog::nameOf);
    if (!sides.isEmpty()) {
      text.append(
          catalog.sentence(Message.MAP_CONTINUES).with("directions", String.join(", ", sides)));
      text.append('\n');
    }
    // The output of a basic script is fixed, and the only links that it can have are moves.
    List<String> links = game.basic() ? List.of() : links();
    if (!links.isEmpty()) {
      text.append(catalog.say(StockText.MAP_LINKS, String.join("; ", links))).append('\n');
    }
    return text.toString();
  }

  @Override
  public boolean shows(int room) {
    return visitedOnly
        ? scene.play().hasVisited(room)
        : !scene.rules().isClassic() || grid.isConnected(room);
  }

  @Override
  public Grid.Bounds bounds() {
    int player = scene.room().id();
    if (visitedOnly) {
      return grid.boundsOf(
          scene.play().visitedRooms().filter(room -> grid.level(room) == grid.level(player)));
    }
    return grid.hasLevels()
        ? grid.boundsOfLevel(grid.level(player))
        : grid.bounds(/* connectedOnly= */ scene.rules().isClassic());
  }

  @Override
  public List<Door> doors(int room) {
    State there = scene.play().seenFrom(room);
    return game.room(room).doors().stream()
        .filter(door -> door.leadsSomewhere() && scene.rules().holds(there, door.guard().offered()))
        .toList();
  }

  @Override
  public List<String> items(int room) {
    return scene.play().visibleIn(scene.rules(), game.room(room)).stream()
        .filter(item -> !game.item(item).scenery())
        .map(item -> catalog.item(item).bare())
        .toList();
  }

  /** Returns where the choices on offer lead that a gap in a wall cannot show. */
  private List<String> links() {
    List<String> links = new ArrayList<>();
    RoomRule room = scene.room();
    for (int step : scene.steps()) {
      if (Step.isMove(step)) {
        Door door = requireNonNull(Step.door(game, room.id(), step));
        if (door.leadsSomewhere() && !grid.fits(room, door)) {
          Way way = door.way();
          addLink(
              way.label() == null ? catalog.nameOf(way) : catalog.label(way), door.target(), links);
        }
      } else {
        for (int target : MoveLink.targets(game.blockOf(Step.use(game, step)), room.id())) {
          addLink(catalog.label(step), target, links);
        }
      }
    }
    return links;
  }

  private void addLink(String way, int target, List<String> links) {
    if (shows(target)) {
      links.add(catalog.say(StockText.MAP_LINK, way, catalog.room(target).bare()));
    }
  }
}
