package dev.plover.rooms.draw;

import dev.plover.api.rooms.Room;
import dev.plover.api.support.Excerpt;
import dev.plover.api.support.SvgWriter;
import java.util.List;

/**
 * Draws a scene on its grid or in {@link LayeredLayout}, with every link routed through the gaps
 * between the boxes.
 */
public final class SvgDrawing {
  private static final int LONGEST_LABEL = 40;
  private static final int LETTER_WIDTH = 10;
  private static final int BOX_PADDING = 20;
  private static final int BOX_HEIGHT = 38;
  private static final int ROW_HEIGHT = 64;
  private static final int MARGIN = 24;
  private static final int LOOP_REACH = 20;

  private static final int GRID_GAP = 32;

  private final boolean onGrid;
  private final RoomLayout columns;
  private final int boxWidth;
  private final int gap;
  private final int height;
  private final SvgWriter svg;

  private SvgDrawing(Scene scene) {
    onGrid = scene.isOnGrid();
    columns = onGrid ? new GridLayout(scene.graph()) : new LayeredLayout(scene.graph());
    List<Room> rooms = scene.graph().rooms();
    int letters = rooms.stream().mapToInt(room -> label(room).length()).max().orElse(0);
    boxWidth = Math.max(4, letters) * LETTER_WIDTH + BOX_PADDING;
    // The taller the columns, the steeper the links between them, and the more width they need.
    gap = onGrid ? GRID_GAP : Math.min(80 + 8 * columns.tallest(), 600);
    height = columns.tallest() * ROW_HEIGHT + 2 * MARGIN;
    int width = columns.count() * (boxWidth + gap) - gap / 2 + MARGIN;
    svg = new SvgWriter(scene.name(), Scene.MAX_MEBIBYTES, width, height);
    svg.attribute("viewBox", "0 0 " + width + " " + height).attribute("font-family", "sans-serif");
    svg.attribute("font-size", 14).attribute("text-anchor", "middle");
  }

  public static String draw(Scene scene) {
    SvgDrawing drawing = new SvgDrawing(scene);
    drawing.defineArrow();
    drawing.svg.startBackground().end();
    drawing.drawLines(scene, /* onRoute= */ false);
    drawing.drawLines(scene, /* onRoute= */ true);
    scene.graph().rooms().forEach(drawing::drawRoom);
    return drawing.svg.finish();
  }

  private void defineArrow() {
    svg.start("defs").start("marker").attribute("id", "arrow").attribute("viewBox", "0 0 10 10");
    svg.attribute("refX", 5)
        .attribute("refY", 5)
        .attribute("markerWidth", 10)
        .attribute("markerHeight", 10);
    svg.attribute("markerUnits", "userSpaceOnUse").attribute("orient", "auto");
    svg.start("path").attribute("d", "M0 0L10 5L0 10z").attribute("fill", Scene.INK).end();
    svg.end().end();
  }

  private void drawLines(Scene scene, boolean onRoute) {
    svg.start("g").stroke(onRoute ? Scene.ROUTE_COLOR : Scene.LINK_COLOR, onRoute ? 3.5 : 1.5);
    for (Scene.Line line : scene.lines()) {
      if (line.onRoute() == onRoute) {
        svg.start("path").attribute("d", pathOf(line.from(), line.to()));
        if (line.oneWay()) {
          svg.attribute("marker-mid", "url(#arrow)");
        }
        svg.end();
      }
    }
    svg.end();
  }

  /** Every path has a middle vertex, where its arrowhead is drawn clear of the other links. */
  private String pathOf(Room from, Room to) {
    int across = columns.column(to) - columns.column(from);
    if (across == 0 && onGrid) {
      int x = left(from) + boxWidth / 2;
      int y1 = middle(from);
      int y2 = middle(to);
      return "M" + point(x, y1) + "L" + point(x, (y1 + y2) / 2) + "L" + point(x, y2);
    } else if (across == 0) {
      return arc(from, to);
    }
    int x1 = left(from) + (across > 0 ? boxWidth : 0);
    int x2 = left(to) + (across > 0 ? 0 : boxWidth);
    if (Math.abs(across) == 1) {
      String joint = point((3 * x1 + 2 * x2) / 5, (3 * middle(from) + 2 * middle(to)) / 5);
      return "M" + point(x1, middle(from)) + "L" + joint + "L" + point(x2, middle(to));
    }
    // A one-way link back over other columns keeps above them all, clear of their boxes.
    int nudge = Integer.signum(across) * gap / 2;
    int lane = MARGIN - 6 * (from.index() % 4);
    return "M"
        + point(x1, middle(from))
        + curve(x1 + nudge, middle(from), x1, lane, x1 + nudge, lane)
        + "L"
        + point(x2 - nudge, lane)
        + curve(x2, lane, x2 - nudge, middle(to), x2, middle(to));
  }

  /** A link within a column bulges to the right, further the more rows it passes. */
  private String arc(Room from, Room to) {
    int x = left(from) + boxWidth;
    int inset = BOX_HEIGHT / 4 * (middle(from) < middle(to) ? 1 : -1);
    int y1 = middle(from) + inset;
    int y2 = middle(to) - inset;
    int reach = x + Math.min(LOOP_REACH + Math.abs(y2 - y1) / 8, gap * 2 / 5);
    return "M" + point(x, y1) + bend(reach, y1, reach, (y1 + y2) / 2) + bend(reach, y2, x, y2);
  }

  private void drawRoom(Room room) {
    svg.startRect(left(room), middle(room) - BOX_HEIGHT / 2, boxWidth, BOX_HEIGHT);
    svg.attribute("fill", Scene.fill(room)).attribute("rx", 8).attribute("stroke", Scene.INK).end();
    String caption = Scene.caption(room);
    startText(room, caption.isEmpty() ? 5 : -1).text(label(room)).end();
    if (!caption.isEmpty()) {
      startText(room, 13).attribute("font-size", 10).text(caption).end();
    }
  }

  private SvgWriter startText(Room room, int drop) {
    return svg.start("text")
        .attribute("x", left(room) + boxWidth / 2)
        .attribute("y", middle(room) + drop);
  }

  private int left(Room room) {
    return MARGIN + columns.column(room) * (boxWidth + gap);
  }

  private int middle(Room room) {
    return height / 2 + (int) (columns.row(room) * ROW_HEIGHT);
  }

  private static String label(Room room) {
    return Excerpt.clip(room.name(), LONGEST_LABEL);
  }

  private static String curve(int x1, int y1, int x2, int y2, int x, int y) {
    return "C" + point(x1, y1) + " " + point(x2, y2) + " " + point(x, y);
  }

  private static String bend(int cornerX, int cornerY, int x, int y) {
    return "Q" + point(cornerX, cornerY) + " " + point(x, y);
  }

  private static String point(int x, int y) {
    return x + " " + y;
  }
}
