package dev.plover.script.map;

import dev.plover.api.support.Markup;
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
    StringBuilder dot =
        new StringBuilder("digraph ").append(Markup.dot(game.name())).append(" {\n");
    dot.append("  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\"];\n");
    dot.append("  edge [fontname=\"sans-serif\", fontsize=10];\n");
    for (RoomRule room : game.rooms()) {
      StringBuilder label = new StringBuilder(room.name());
      Captions.items(game, room).forEach(item -> label.append("\n- ").append(item));
      dot.append("  ").append(Markup.dot(room.name()));
      dot.append(" [label=").append(Markup.dot(label.toString()));
      dot.append(", fillcolor=\"").append(Captions.fill(game, room));
      dot.append("\", pos=\"").append(grid.column(room.id()) * POINTS_ACROSS);
      dot.append(',').append(-grid.row(room.id()) * POINTS_DOWN).append("\"];\n");
    }
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        boolean locked = !door.keys().isEmpty();
        String lock = locked ? " (" + Captions.names(game, door.keys()) + ")" : "";
        dot.append("  ").append(Markup.dot(room.name()));
        dot.append(" -> ").append(Markup.dot(game.room(door.target()).name()));
        dot.append(" [label=").append(Markup.dot(Door.word(door.direction()) + lock));
        dot.append(locked ? ", color=\"#b3261e\", fontcolor=\"#b3261e\", style=bold];\n" : "];\n");
      }
    }
    return dot.append("}\n").toString();
  }
}
