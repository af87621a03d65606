package dev.plover.script.map;

import static dev.plover.api.support.Excerpt.clip;

import dev.plover.api.support.SvgWriter;
import dev.plover.script.model.Compass;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;
import java.util.List;

/** Draws a game as SVG: rooms in their cells, arrows for exits, and padlocks with their keys. */
public final class SvgMap {
  /** The limit on a picture, which can be ten times the size of its script. */
  static final int MAX_MEBIBYTES = 32;

  static final String LOCKED = "#b3261e";

  private static final int BOX_WIDTH = 170;
  private static final int BOX_HEIGHT = 96;
  private static final int CELL_WIDTH = 290;
  private static final int CELL_HEIGHT = 176;
  private static final int MARGIN = 70;
  private static final int LINE_HEIGHT = 15;
  private static final int ITEM_LINES = 4;

  /** How far an arrow runs beside the middle of a wall, which leaves room for the one back. */
  private static final int LANE = 8;

  private static final int BEND = 60;
  private static final int NAME_LENGTH = 20;
  private static final int ITEM_LENGTH = 26;
  private static final int KEY_LENGTH = 17;
  private static final int TOOLTIP_LENGTH = 2_000;
  private static final String INK = "#4a5160";

  private final Game game;
  private final Grid grid;
  private final Grid.Bounds bounds;
  private final SvgWriter svg;

  private SvgMap(Game game, Grid grid) {
    this.game = game;
    this.grid = grid;
    bounds = grid.bounds(/* connectedOnly= */ false);
    int width = (bounds.right() - bounds.left()) * CELL_WIDTH + BOX_WIDTH + 2 * MARGIN;
    int height = (bounds.bottom() - bounds.top()) * CELL_HEIGHT + BOX_HEIGHT + 2 * MARGIN;
    svg = new SvgWriter(game.source().name(), MAX_MEBIBYTES, width, height);
    svg.attribute("viewBox", "0 0 " + width + " " + height).attribute("font-family", "sans-serif");
    svg.attribute("font-size", 11).attribute("text-anchor", "middle");
  }

  public static String of(Game game, Grid grid) {
    return new SvgMap(game, grid).draw();
  }

  private String draw() {
    svg.title(game.name());
    svg.start("marker").attribute("id", "tip").attribute("viewBox", "0 0 8 8");
    svg.attribute("refX", 8).attribute("refY", 4).attribute("markerWidth", 6);
    svg.attribute("markerHeight", 6).attribute("orient", "auto");
    svg.start("path").attribute("d", "M0 0L8 4L0 8z").attribute("fill", INK).end().end();
    svg.startBackground().end();
    svg.start("g").stroke(INK, 1.5).attribute("marker-end", "url(#tip)");
    for (RoomRule room : game.rooms()) {
      room.doors().forEach(door -> drawArrow(room, door));
    }
    svg.end();
    for (RoomRule room : game.rooms()) {
      drawRoom(room);
      room.doors().stream()
          .filter(door -> !door.keys().isEmpty())
          .forEach(door -> drawLock(room, door));
    }
    return svg.finish();
  }

  private void drawRoom(RoomRule room) {
    int x = centerX(room.id());
    int top = centerY(room.id()) - BOX_HEIGHT / 2;
    List<String> items = Captions.items(game, room);
    svg.start("g")
        .start("title")
        .text(room.name() + ": " + clip(room.description(), TOOLTIP_LENGTH));
    items.forEach(item -> svg.text("\n" + item));
    svg.end().startRect(x - BOX_WIDTH / 2, top, BOX_WIDTH, BOX_HEIGHT).attribute("rx", 8);
    svg.attribute("fill", Captions.fill(game, room)).attribute("stroke", INK).end();
    startText(x, top + 20).attribute("font-size", 13).attribute("font-weight", "bold");
    svg.text(clip(room.name(), NAME_LENGTH)).end();
    for (int i = 0; i < Math.min(items.size(), ITEM_LINES); i++) {
      boolean overflows = i == ITEM_LINES - 1 && items.size() > ITEM_LINES;
      String line = overflows ? "and " + (items.size() - i) + " more" : items.get(i);
      startText(x, top + 40 + i * LINE_HEIGHT).text(clip(line, ITEM_LENGTH)).end();
    }
    svg.end();
  }

  /** An exit that fits the map is a straight arrow, and any other a dashed curve. */
  private void drawArrow(RoomRule room, Door door) {
    int east = Compass.eastward(door.direction());
    int south = Compass.southward(door.direction());
    int fromX = centerX(room.id()) + east * BOX_WIDTH / 2 - south * LANE;
    int fromY = centerY(room.id()) + south * BOX_HEIGHT / 2 + east * LANE;
    int toX = centerX(door.target()) - east * BOX_WIDTH / 2 - south * LANE;
    int toY = centerY(door.target()) - south * BOX_HEIGHT / 2 + east * LANE;
    String from = "M" + point(fromX, fromY);
    svg.start("path");
    if (grid.fits(room, door)) {
      svg.attribute("d", from + "L" + point(toX, toY));
    } else {
      String controls =
          point(fromX + east * BEND, fromY + south * BEND)
              + " "
              + point(toX - east * BEND, toY - south * BEND);
      svg.attribute("d", from + "C" + controls + " " + point(toX, toY));
      svg.attribute("stroke-dasharray", "5 4");
    }
    if (!door.keys().isEmpty()) {
      svg.attribute("stroke", LOCKED);
    }
    svg.end();
  }

  private void drawLock(RoomRule room, Door door) {
    int east = Compass.eastward(door.direction());
    int south = Compass.southward(door.direction());
    int x = centerX(room.id()) + east * CELL_WIDTH / 2 - south * LANE;
    int y = centerY(room.id()) + south * CELL_HEIGHT / 2 + east * LANE;
    String keys = Captions.names(game, door.keys());
    svg.start("g").attribute("fill", LOCKED).title("Needs " + keys);
    svg.start("path").attribute("d", "M" + point(x - 3, y - 3) + "v-3a3 3 0 0 1 6 0v3");
    svg.stroke(LOCKED, 1.6).end();
    svg.startRect(x - 6, y - 3, 12, 9).attribute("rx", 1).end();
    startText(x - south * 11, y + 4 + east * 17);
    if (south != 0) {
      svg.attribute("text-anchor", south > 0 ? "end" : "start");
    }
    svg.text(clip(keys, KEY_LENGTH)).end().end();
  }

  private int centerX(int room) {
    return MARGIN + (grid.column(room) - bounds.left()) * CELL_WIDTH + BOX_WIDTH / 2;
  }

  private int centerY(int room) {
    return MARGIN + (grid.row(room) - bounds.top()) * CELL_HEIGHT + BOX_HEIGHT / 2;
  }

  private SvgWriter startText(int x, int y) {
    return svg.start("text").attribute("x", x).attribute("y", y);
  }

  private static String point(int x, int y) {
    return x + " " + y;
  }
}
