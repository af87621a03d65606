package dev.plover.script.map;

import static dev.plover.api.support.Excerpt.clip;

import dev.plover.api.support.Markup;
import dev.plover.script.model.Compass;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;
import java.util.List;

/** Draws a game as SVG: rooms in their cells, arrows for exits, and padlocks with their keys. */
public final class SvgMap {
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
  private static final String LOCKED = "#b3261e";

  private final Game game;
  private final Grid grid;
  private final Grid.Bounds bounds;
  private final Picture svg;

  private SvgMap(Game game, Grid grid) {
    this.game = game;
    this.grid = grid;
    svg = new Picture(game);
    bounds = grid.bounds(/* connectedOnly= */ false);
  }

  public static String of(Game game, Grid grid) {
    return new SvgMap(game, grid).draw();
  }

  private String draw() {
    int width = (bounds.right() - bounds.left()) * CELL_WIDTH + BOX_WIDTH + 2 * MARGIN;
    int height = (bounds.bottom() - bounds.top()) * CELL_HEIGHT + BOX_HEIGHT + 2 * MARGIN;
    svg.add("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", width, "\" height=\"", height);
    svg.add(
        "\" viewBox=\"0 0 ", width, " ", height, "\" font-family=\"sans-serif\" font-size=\"11\"");
    svg.add(" text-anchor=\"middle\">\n<title>", Markup.xml(game.name()), "</title>\n");
    svg.add("<marker id=\"tip\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"6\"");
    svg.add(
        " markerHeight=\"6\" orient=\"auto\"><path d=\"M0 0L8 4L0 8z\" fill=\"",
        INK,
        "\"/></marker>\n");
    svg.add("<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n");
    svg.add(
        "<g fill=\"none\" stroke=\"", INK, "\" stroke-width=\"1.5\" marker-end=\"url(#tip)\">\n");
    for (RoomRule room : game.rooms()) {
      room.doors().forEach(door -> drawArrow(room, door));
    }
    svg.add("</g>\n");
    for (RoomRule room : game.rooms()) {
      drawRoom(room);
      room.doors().stream()
          .filter(door -> !door.keys().isEmpty())
          .forEach(door -> drawLock(room, door));
    }
    svg.add("</svg>\n");
    return svg.toString();
  }

  private void drawRoom(RoomRule room) {
    int x = centreX(room.id());
    int top = centreY(room.id()) - BOX_HEIGHT / 2;
    List<String> items = Captions.items(game, room);
    svg.add(
        "<g><title>", Markup.xml(room.name() + ": " + clip(room.description(), TOOLTIP_LENGTH)));
    items.forEach(item -> svg.add("\n", Markup.xml(item)));
    svg.add("</title><rect x=\"", x - BOX_WIDTH / 2, "\" y=\"", top, "\" width=\"", BOX_WIDTH);
    svg.add("\" height=\"", BOX_HEIGHT, "\" rx=\"8\" fill=\"", Captions.fill(game, room));
    svg.add("\" stroke=\"", INK, "\"/>");
    text(x, top + 20, " font-size=\"13\" font-weight=\"bold\"", clip(room.name(), NAME_LENGTH));
    for (int i = 0; i < Math.min(items.size(), ITEM_LINES); i++) {
      boolean overflows = i == ITEM_LINES - 1 && items.size() > ITEM_LINES;
      String line = overflows ? "and " + (items.size() - i) + " more" : items.get(i);
      text(x, top + 40 + i * LINE_HEIGHT, "", clip(line, ITEM_LENGTH));
    }
    svg.add("</g>\n");
  }

  /** An exit that fits the map is a straight arrow, and any other a dashed curve. */
  private void drawArrow(RoomRule room, Door door) {
    int east = Compass.eastward(door.direction());
    int south = Compass.southward(door.direction());
    int fromX = centreX(room.id()) + east * BOX_WIDTH / 2 - south * LANE;
    int fromY = centreY(room.id()) + south * BOX_HEIGHT / 2 + east * LANE;
    int toX = centreX(door.target()) - east * BOX_WIDTH / 2 - south * LANE;
    int toY = centreY(door.target()) - south * BOX_HEIGHT / 2 + east * LANE;
    svg.add("<path d=\"M", fromX, " ", fromY);
    if (grid.fits(room, door)) {
      svg.add("L", toX, " ", toY, "\"");
    } else {
      svg.add("C", fromX + east * BEND, " ", fromY + south * BEND, " ");
      svg.add(
          toX - east * BEND,
          " ",
          toY - south * BEND,
          " ",
          toX,
          " ",
          toY,
          "\" stroke-dasharray=\"5 4\"");
    }
    svg.add(door.keys().isEmpty() ? "/>\n" : " stroke=\"" + LOCKED + "\"/>\n");
  }

  private void drawLock(RoomRule room, Door door) {
    int east = Compass.eastward(door.direction());
    int south = Compass.southward(door.direction());
    int x = centreX(room.id()) + east * CELL_WIDTH / 2 - south * LANE;
    int y = centreY(room.id()) + south * CELL_HEIGHT / 2 + east * LANE;
    String keys = Captions.names(game, door.keys());
    svg.add("<g fill=\"", LOCKED, "\"><title>Needs ", Markup.xml(keys), "</title>");
    svg.add(
        "<path d=\"M", x - 3, " ", y - 3, "v-3a3 3 0 0 1 6 0v3\" fill=\"none\" stroke=\"", LOCKED);
    svg.add("\" stroke-width=\"1.6\"/><rect x=\"", x - 6, "\" y=\"", y - 3);
    svg.add("\" width=\"12\" height=\"9\" rx=\"1\"/>");
    String anchor = south == 0 ? "" : south > 0 ? " text-anchor=\"end\"" : " text-anchor=\"start\"";
    text(x - south * 11, y + 4 + east * 17, anchor, clip(keys, KEY_LENGTH));
    svg.add("</g>\n");
  }

  private int centreX(int room) {
    return MARGIN + (grid.column(room) - bounds.left()) * CELL_WIDTH + BOX_WIDTH / 2;
  }

  private int centreY(int room) {
    return MARGIN + (grid.row(room) - bounds.top()) * CELL_HEIGHT + BOX_HEIGHT / 2;
  }

  private void text(int x, int y, String attributes, String text) {
    svg.add("<text x=\"", x, "\" y=\"", y, "\"", attributes, ">", Markup.xml(text), "</text>");
  }
}
