package dev.plover.script.map;

import dev.plover.api.support.DotWriter;
import dev.plover.api.support.Interrupts;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;
import dev.plover.script.text.MessageCatalog;
import java.util.Set;

/** Writes a game for Graphviz: a node for each room, and an arrow for each exit and move. */
public final class DotMap {
  private static final int POINTS_ACROSS = 260;
  private static final int POINTS_DOWN = 160;

  /** No room can have this name. */
  private static final String ANYWHERE = "(anywhere)";

  private final Game game;
  private final Grid grid;
  private final Captions captions;
  private final DotWriter dot;

  private DotMap(Game game, Grid grid, MessageCatalog catalog) {
    this.game = game;
    this.grid = grid;
    captions = new Captions(game, catalog);
    dot =
        new DotWriter(
            game.source().name(), SvgMap.MAX_MEBIBYTES, /* directed= */ true, game.name());
  }

  /** Returns the graph. Its positions are those of the map, for {@code neato -n}. */
  public static String of(Game game, Grid grid, MessageCatalog catalog) {
    return new DotMap(game, grid, catalog).write();
  }

  private String write() {
    dot.defaults("node").keyword("shape", "box").attribute("style", "rounded,filled");
    dot.attribute("fontname", "sans-serif").end();
    dot.defaults("edge").attribute("fontname", "sans-serif").keyword("fontsize", "10").end();
    game.rooms().forEach(this::writeRoom);
    for (RoomRule room : game.rooms()) {
      room.doors().stream().filter(Door::leadsSomewhere).forEach(door -> writeExit(room, door));
    }
    Set<MoveLink> moves = MoveLink.all(game);
    if (moves.stream().anyMatch(link -> link.from() == MoveLink.ANYWHERE)) {
      Grid.Bounds bounds = grid.bounds(/* connectedOnly= */ false);
      dot.node(ANYWHERE).keyword("shape", "plaintext").attribute("style", "");
      dot.attribute("pos", position(bounds.left() - 1, bounds.top())).end();
    }
    for (MoveLink link : moves) {
      String from = link.from() == MoveLink.ANYWHERE ? ANYWHERE : game.room(link.from()).name();
      dot.edge(from, game.room(link.to()).name()).attribute("label", captions.move(link));
      dot.attribute("color", SvgMap.MOVE).attribute("fontcolor", SvgMap.MOVE);
      dot.keyword("style", "dotted").end();
    }
    return dot.finish();
  }

  private void writeRoom(RoomRule room) {
    Interrupts.check();
    StringBuilder label = new StringBuilder(captions.room(room.id()));
    if (grid.hasLevels()) {
      label.append("\n(").append(captions.level(grid.level(room.id()))).append(')');
    }
    captions.items(room).forEach(item -> label.append("\n- ").append(item));
    dot.node(room.name()).attribute("label", label.toString());
    dot.attribute("fillcolor", captions.fill(room));
    dot.attribute("pos", position(grid.column(room.id()), grid.row(room.id()))).end();
  }

  private void writeExit(RoomRule room, Door door) {
    Interrupts.check();
    String lock = captions.lock(door);
    dot.edge(room.name(), game.room(door.target()).name());
    dot.attribute("label", captions.way(door) + (lock.isEmpty() ? "" : " (" + lock + ")"));
    if (!lock.isEmpty()) {
      dot.attribute("color", SvgMap.LOCKED).attribute("fontcolor", SvgMap.LOCKED);
      dot.keyword("style", "bold");
    }
    dot.end();
  }

  private static String position(int column, int row) {
    return column * POINTS_ACROSS + "," + -row * POINTS_DOWN;
  }
}
