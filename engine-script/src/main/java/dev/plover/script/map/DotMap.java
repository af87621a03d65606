package dev.plover.script.map;

import dev.plover.api.support.DotWriter;
import dev.plover.script.model.Compass;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;

/** Writes a game for Graphviz: a node for each room, and an arrow for each exit. */
public final class DotMap {
  private static final int POINTS_ACROSS = 260;
  private static final int POINTS_DOWN = 160;

  private DotMap() {}

  /** Returns the graph. Its positions are those of the map, for {@code neato -n}. */
  public static String of(Game game, Grid grid) {
    DotWriter dot =
        new DotWriter(
            game.source().name(), SvgMap.MAX_MEBIBYTES, /* directed= */ true, game.name());
    dot.defaults("node").keyword("shape", "box").attribute("style", "rounded,filled");
    dot.attribute("fontname", "sans-serif").end();
    dot.defaults("edge").attribute("fontname", "sans-serif").keyword("fontsize", "10").end();
    for (RoomRule room : game.rooms()) {
      StringBuilder label = new StringBuilder(room.name());
      Captions.items(game, room).forEach(item -> label.append("\n- ").append(item));
      int x = grid.column(room.id()) * POINTS_ACROSS;
      int y = -grid.row(room.id()) * POINTS_DOWN;
      dot.node(room.name()).attribute("label", label.toString());
      dot.attribute("fillcolor", Captions.fill(game, room)).attribute("pos", x + "," + y).end();
    }
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        boolean locked = !door.keys().isEmpty();
        String lock = locked ? " (" + Captions.names(game, door.keys()) + ")" : "";
        dot.edge(room.name(), game.room(door.target()).name());
        dot.attribute("label", Compass.word(door.direction()) + lock);
        if (locked) {
          dot.attribute("color", SvgMap.LOCKED)
              .attribute("fontcolor", SvgMap.LOCKED)
              .keyword("style", "bold");
        }
        dot.end();
      }
    }
    return dot.finish();
  }
}
