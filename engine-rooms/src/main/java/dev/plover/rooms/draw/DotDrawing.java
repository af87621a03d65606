package dev.plover.rooms.draw;

import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.support.DotWriter;
import java.util.List;

/** Writes a scene for Graphviz, which lays it out unless the rooms have places. */
public final class DotDrawing {
  // In points: the distances between places on a grid.
  private static final int LETTER_WIDTH = 10;
  private static final int COLUMN_GAP = 50;
  private static final int ROW_HEIGHT = 72;

  private DotDrawing() {}

  public static String draw(Scene scene) {
    DotWriter dot =
        new DotWriter(scene.name(), Scene.MAX_MEBIBYTES, /* directed= */ false, "rooms");
    if (scene.isOnGrid()) {
      dot.set("layout", "neato").set("inputscale", "72");
    } else {
      dot.set("rankdir", "LR").set("overlap", "false");
    }
    dot.defaults("node").keyword("shape", "box").attribute("style", "rounded,filled");
    dot.keyword("fontname", "Helvetica").end();
    dot.defaults("edge").attribute("color", Scene.LINK_COLOR).end();
    RoomLayout columns =
        scene.isOnGrid() ? pinRooms(dot, scene.graph()) : rankRooms(dot, scene.graph());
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

  private static RoomLayout rankRooms(DotWriter dot, RoomGraph graph) {
    LayeredLayout columns = new LayeredLayout(graph);
    for (List<Room> column : columns.all()) {
      dot.subgraph(
          () -> {
            dot.set("rank", "same");
            column.forEach(room -> startRoom(dot, room).end());
          });
    }
    return columns;
  }

  private static RoomLayout pinRooms(DotWriter dot, RoomGraph graph) {
    GridLayout grid = new GridLayout(graph);
    long letters = graph.rooms().stream().mapToInt(room -> room.name().length()).max().orElse(0);
    long columnWidth = Math.max(4, letters) * LETTER_WIDTH + COLUMN_GAP;
    for (Room room : graph.rooms()) {
      // Graphviz's y rises toward the top.
      String position =
          grid.column(room) * columnWidth + "," + Math.round(-grid.row(room) * ROW_HEIGHT);
      startRoom(dot, room).attribute("pos", position + "!").end();
    }
    return grid;
  }

  private static DotWriter startRoom(DotWriter dot, Room room) {
    dot.node(room.name()).attribute("fillcolor", Scene.fill(room));
    if (!Scene.caption(room).isEmpty()) {
      dot.attribute("label", room.name() + "\n(" + Scene.caption(room) + ")");
    } else if (room.name().startsWith("%")) {
      // Graphviz keeps such names for its anonymous nodes, and would show a number of its own.
      dot.attribute("label", room.name());
    }
    return dot;
  }
}
