package dev.plover.rooms.draw;

import dev.plover.api.rooms.Room;
import dev.plover.api.support.Markup;
import java.util.List;

/** Writes a scene for Graphviz to lay out. */
public final class DotDrawing {
  private DotDrawing() {}

  public static String draw(Scene scene) {
    StringBuilder dot = new StringBuilder("graph rooms {\n  rankdir=LR;\n  overlap=false;\n");
    dot.append("  node [shape=box, style=\"rounded,filled\", fontname=Helvetica];\n");
    dot.append("  edge [color=\"" + Scene.LINK_COLOUR + "\"];\n");
    Columns columns = new Columns(scene.graph());
    for (List<Room> column : columns.all()) {
      dot.append("  {\n    rank=same;\n");
      column.forEach(room -> appendRoom(dot, room));
      dot.append("  }\n");
    }
    for (Scene.Line line : scene.lines()) {
      // Graphviz ranks an edge's first room before its second, whichever way the arrow points.
      boolean back = columns.column(line.from()) > columns.column(line.to());
      dot.append("  ").append(Markup.dot((back ? line.to() : line.from()).name()));
      dot.append(" -- ").append(Markup.dot((back ? line.from() : line.to()).name()));
      if (line.oneWay()) {
        dot.append(back ? " [dir=back]" : " [dir=forward]");
      }
      dot.append(line.onRoute() ? " [color=\"" + Scene.ROUTE_COLOUR + "\", penwidth=3]" : "");
      dot.append(";\n");
    }
    return dot.append("}\n").toString();
  }

  private static void appendRoom(StringBuilder dot, Room room) {
    dot.append("    ").append(Markup.dot(room.name()));
    dot.append(" [fillcolor=\"").append(Scene.fill(room)).append('"');
    if (!Scene.caption(room).isEmpty()) {
      dot.append(", label=").append(Markup.dot(room.name() + "\n(" + Scene.caption(room) + ")"));
    }
    dot.append("];\n");
  }
}
