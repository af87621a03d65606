package dev.plover.script.map;

import dev.plover.api.support.Markup;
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
    Picture dot = new Picture(game);
    dot.add("digraph ", Markup.dot(game.name()), " {\n");
    dot.add("  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\"];\n");
    dot.add("  edge [fontname=\"sans-serif\", fontsize=10];\n");
    for (RoomRule room : game.rooms()) {
      StringBuilder label = new StringBuilder(room.name());
      Captions.items(game, room).forEach(item -> label.append("\n- ").append(item));
      dot.add("  ", Markup.dot(room.name()), " [label=", Markup.dot(label.toString()));
      dot.add(", fillcolor=\"", Captions.fill(game, room));
      dot.add("\", pos=\"", grid.column(room.id()) * POINTS_ACROSS);
      dot.add(",", -grid.row(room.id()) * POINTS_DOWN, "\"];\n");
    }
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        boolean locked = !door.keys().isEmpty();
        String lock = locked ? " (" + Captions.names(game, door.keys()) + ")" : "";
        dot.add("  ", Markup.dot(room.name()), " -> ", Markup.dot(game.room(door.target()).name()));
        dot.add(" [label=", Markup.dot(Compass.word(door.direction()) + lock));
        dot.add(locked ? ", color=\"#b3261e\", fontcolor=\"#b3261e\", style=bold];\n" : "];\n");
      }
    }
    dot.add("}\n");
    return dot.toString();
  }
}
