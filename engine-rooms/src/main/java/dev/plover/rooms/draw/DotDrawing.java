package dev.plover.rooms.draw;

import dev.plover.api.rooms.Room;
import dev.plover.api.support.Markup;

/** Writes a scene for Graphviz to lay out. */
public final class DotDrawing {
  private DotDrawing() {}

  public static String draw(Scene scene) {
    StringBuilder dot = new StringBuilder("graph rooms {\n  rankdir=LR;\n  overlap=false;\n");
    dot.append("  node [shape=box, style=\"rounded,filled\", fontname=Helvetica];\n");
    dot.append("  edge [color=\"" + Scene.LINK_COLOUR + "\"];\n");
    for (Room room : scene.graph().rooms()) {
      dot.append("  ").append(Markup.dot(room.name()));
      dot.append(" [fillcolor=\"").append(Scene.fill(room)).append('"');
      if (!Scene.caption(room).isEmpty()) {
        dot.append(", label=").append(Markup.dot(room.name() + "\n(" + Scene.caption(room) + ")"));
      }
      dot.append("];\n");
    }
    for (Scene.Line line : scene.lines()) {
      dot.append("  ").append(Markup.dot(line.from().name()));
      dot.append(" -- ").append(Markup.dot(line.to().name()));
      dot.append(line.oneWay() ? " [dir=forward]" : "");
      dot.append(line.onPath() ? " [color=\"" + Scene.PATH_COLOUR + "\", penwidth=3]" : "");
      dot.append(";\n");
    }
    return dot.append("}\n").toString();
  }
}
