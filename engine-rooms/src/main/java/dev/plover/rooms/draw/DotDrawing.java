package dev.plover.rooms.draw;

import dev.plover.api.rooms.Room;
import dev.plover.api.support.DotWriter;
import java.util.List;

/** Writes a scene for Graphviz to lay out. */
public final class DotDrawing {
  private DotDrawing() {}

  public static String draw(Scene scene) {
    DotWriter dot =
        new DotWriter(scene.name(), Scene.MAX_MEBIBYTES, /* directed= */ false, "rooms");
    dot.set("rankdir", "LR").set("overlap", "false");
    dot.defaults("node").keyword("shape", "box").attribute("style", "rounded,filled");
    dot.keyword("fontname", "Helvetica").end();
    dot.defaults("edge").attribute("color", Scene.LINK_COLOR).end();
    LayeredLayout columns = new LayeredLayout(scene.graph());
    for (List<Room> column : columns.all()) {
      dot.subgraph(
          () -> {
            dot.set("rank", "same");
            column.forEach(room -> writeRoom(dot, room));
          });
    }
    for (Scene.Line line : scene.lines()) {
      // Graphviz ranks an edge's first room before its second, whichever way the arrow points.
      boolean back = columns.column(line.from()) > columns.column(line.to());
      dot.edge((back ? line.to() : line.from()).name(), (back ? line.from() : line.to()).name());
      if (line.oneWay()) {
        dot.keyword("dir", back ? "back" : "forward");
      }
      if (line.onRoute()) {
        dot.attribute("color", Scene.ROUTE_COLOR).keyword("penwidth", "3");
      }
      dot.end();
    }
    return dot.finish();
  }

  private static void writeRoom(DotWriter dot, Room room) {
    dot.node(room.name()).attribute("fillcolor", Scene.fill(room));
    if (!Scene.caption(room).isEmpty()) {
      dot.attribute("label", room.name() + "\n(" + Scene.caption(room) + ")");
    }
    dot.end();
  }
}
