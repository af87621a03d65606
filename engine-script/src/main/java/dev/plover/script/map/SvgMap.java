package dev.plover.script.map;

import static dev.plover.api.support.Excerpt.clip;
import static java.util.Objects.requireNonNull;

import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SvgWriter;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.Heading;
import dev.plover.script.model.RoomRule;
import dev.plover.script.text.MessageCatalog;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws a game as SVG: rooms in their cells on a band for each level, arrows for compass exits with
 * padlocks and their keys, and labeled curves for all other links.
 */
public final class SvgMap {
  /** The limit on a picture, which can be ten times the size of its script. */
  static final int MAX_MEBIBYTES = 32;

  static final String LOCKED = "#b3261e";
  static final String MOVE = "#7b3fb5";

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
  private static final String LINK = "#1f6fb2";

  /** A link that no wall can show. */
  private record Link(int from, int to, String label, String color) {}

  private record Point(double x, double y) {
    Point toward(Point other, double share) {
      return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
    }

    @Override
    public String toString() {
      return Math.round(x) + " " + Math.round(y);
    }
  }

  private final Game game;
  private final Grid grid;
  private final Captions captions;
  private final Grid.Bounds bounds;
  private final int width;
  private final SvgWriter svg;

  private SvgMap(Game game, Grid grid, MessageCatalog catalog) {
    this.game = game;
    this.grid = grid;
    captions = new Captions(game, catalog);
    bounds = grid.bounds(/* connectedOnly= */ false);
    width = (bounds.right() - bounds.left()) * CELL_WIDTH + BOX_WIDTH + 2 * MARGIN;
    int height = (bounds.bottom() - bounds.top()) * CELL_HEIGHT + BOX_HEIGHT + 2 * MARGIN;
    svg = new SvgWriter(game.source().name(), MAX_MEBIBYTES, width, height);
    svg.attribute("viewBox", "0 0 " + width + " " + height).attribute("font-family", "sans-serif");
    svg.attribute("font-size", 11).attribute("text-anchor", "middle");
  }

  public static String of(Game game, Grid grid, MessageCatalog catalog) {
    return new SvgMap(game, grid, catalog).draw();
  }

  private String draw() {
    svg.title(game.name());
    svg.start("marker").attribute("id", "tip").attribute("viewBox", "0 0 8 8");
    svg.attribute("refX", 8).attribute("refY", 4).attribute("markerWidth", 6);
    svg.attribute("markerHeight", 6).attribute("orient", "auto");
    svg.start("path").attribute("d", "M0 0L8 4L0 8z").attribute("fill", INK).end().end();
    svg.startBackground().end();
    if (grid.hasLevels()) {
      grid.levels().forEach(this::drawLevel);
    }
    svg.start("g").stroke(INK, 1.5).attribute("marker-end", "url(#tip)");
    for (RoomRule room : game.rooms()) {
      room.doors().stream().filter(Door::isPlanar).forEach(door -> drawArrow(room, door));
    }
    svg.end();
    List<Link> links = links();
    links.forEach(this::drawCurve);
    for (RoomRule room : game.rooms()) {
      drawRoom(room);
      room.doors().stream()
          .filter(door -> door.isPlanar() && !door.guard().isOpen())
          .forEach(door -> drawLock(room, door));
    }
    links.forEach(this::drawLabel);
    return svg.finish();
  }

  private void drawLevel(int level) {
    Grid.Bounds band = grid.boundsOfLevel(level);
    int top = MARGIN + (band.top() - bounds.top()) * CELL_HEIGHT - (CELL_HEIGHT - BOX_HEIGHT) / 2;
    int height = (band.bottom() - band.top() + 1) * CELL_HEIGHT;
    svg.startRect(LANE, top + 2, width - 2 * LANE, height - 4).attribute("rx", 12);
    svg.attribute("fill", level % 2 == 0 ? "#f7fbf2" : "#ebe8e4")
        .attribute("stroke", "#c9ccd3")
        .end();
    startText(3 * LANE, top + 24).attribute("text-anchor", "start").attribute("font-size", 15);
    svg.attribute("font-weight", "bold").attribute("fill", INK).text(captions.level(level)).end();
  }

  private void drawRoom(RoomRule room) {
    Interrupts.check();
    int x = centerX(room.id());
    int top = centerY(room.id()) - BOX_HEIGHT / 2;
    List<String> items = captions.items(room);
    svg.start("g").start("title");
    svg.text(room.name() + ": " + clip(captions.description(room), TOOLTIP_LENGTH));
    items.forEach(item -> svg.text("\n" + item));
    svg.end().startRect(x - BOX_WIDTH / 2, top, BOX_WIDTH, BOX_HEIGHT).attribute("rx", 8);
    svg.attribute("fill", captions.fill(room)).attribute("stroke", INK).end();
    startText(x, top + 20).attribute("font-size", 13).attribute("font-weight", "bold");
    svg.text(clip(captions.room(room.id()), NAME_LENGTH)).end();
    for (int i = 0; i < Math.min(items.size(), ITEM_LINES); i++) {
      boolean overflows = i == ITEM_LINES - 1 && items.size() > ITEM_LINES;
      String line = overflows ? "and " + (items.size() - i) + " more" : items.get(i);
      startText(x, top + 40 + i * LINE_HEIGHT).text(clip(line, ITEM_LENGTH)).end();
    }
    svg.end();
  }

  /** An exit that fits the map is a straight arrow, and any other a dashed curve. */
  private void drawArrow(RoomRule room, Door door) {
    Interrupts.check();
    Heading heading = requireNonNull(door.way().heading());
    int east = heading.eastward();
    int south = heading.southward();
    int fromX = centerX(room.id()) + east * BOX_WIDTH / 2 - south * LANE;
    int fromY = centerY(room.id()) + south * BOX_HEIGHT / 2 + east * LANE;
    int toX = centerX(door.target()) - east * BOX_WIDTH / 2 - south * LANE;
    int toY = centerY(door.target()) - south * BOX_HEIGHT / 2 + east * LANE;
    String from = "M" + new Point(fromX, fromY);
    svg.start("path");
    if (grid.fits(room, door)) {
      svg.attribute("d", from + "L" + new Point(toX, toY));
    } else {
      String controls =
          new Point(fromX + east * BEND, fromY + south * BEND)
              + " "
              + new Point(toX - east * BEND, toY - south * BEND);
      svg.attribute("d", from + "C" + controls + " " + new Point(toX, toY));
      svg.attribute("stroke-dasharray", "5 4");
    }
    if (!door.guard().isOpen()) {
      svg.attribute("stroke", LOCKED);
    }
    svg.end();
  }

  private void drawLock(RoomRule room, Door door) {
    Heading heading = requireNonNull(door.way().heading());
    int east = heading.eastward();
    int south = heading.southward();
    int x = centerX(room.id()) + east * CELL_WIDTH / 2 - south * LANE;
    int y = centerY(room.id()) + south * CELL_HEIGHT / 2 + east * LANE;
    String keys = captions.lock(door);
    svg.start("g").attribute("fill", LOCKED).title("Needs " + keys);
    svg.start("path").attribute("d", "M" + new Point(x - 3, y - 3) + "v-3a3 3 0 0 1 6 0v3");
    svg.stroke(LOCKED, 1.6).end();
    svg.startRect(x - 6, y - 3, 12, 9).attribute("rx", 1).end();
    startText(x - south * 11, y + 4 + east * 17);
    if (south != 0) {
      svg.attribute("text-anchor", south > 0 ? "end" : "start");
    }
    svg.text(clip(keys, KEY_LENGTH)).end().end();
  }

  /** Returns one link for each pair of rooms, so that no label hides another. */
  private List<Link> links() {
    Map<List<Integer>, Link> links = new LinkedHashMap<>();
    for (RoomRule room : game.rooms()) {
      for (Door door : room.doors()) {
        if (door.leadsSomewhere() && !door.isPlanar()) {
          String lock = captions.lock(door);
          String label = captions.way(door) + (lock.isEmpty() ? "" : " (" + lock + ")");
          merge(new Link(room.id(), door.target(), label, lock.isEmpty() ? LINK : LOCKED), links);
        }
      }
    }
    for (MoveLink move : MoveLink.all(game)) {
      merge(new Link(move.from(), move.to(), captions.move(move), MOVE), links);
    }
    return List.copyOf(links.values());
  }

  private static void merge(Link link, Map<List<Integer>, Link> links) {
    links.merge(
        List.of(link.from(), link.to()),
        link,
        (first, next) ->
            new Link(
                first.from(),
                first.to(),
                clip(first.label() + ", " + next.label(), TOOLTIP_LENGTH),
                first.color()));
  }

  private void drawCurve(Link link) {
    List<Point> curve = curveOf(link);
    svg.start("path").attribute("d", "M" + curve.get(0) + "Q" + curve.get(1) + " " + curve.get(2));
    svg.stroke(link.color(), 1.5).attribute("marker-end", "url(#tip)");
    if (link.color().equals(MOVE)) {
      svg.attribute("stroke-dasharray", "2 4");
    }
    svg.end();
  }

  /** A label stands a short way along its curve, in the gap beside the room that it leaves. */
  private void drawLabel(Link link) {
    List<Point> curve = curveOf(link);
    double length =
        Math.hypot(curve.get(2).x() - curve.get(0).x(), curve.get(2).y() - curve.get(0).y());
    double share =
        Math.min(
            0.5,
            0.45 * BEND / Math.max(1, length) * (curve.get(0).y() == curve.get(2).y() ? 2 : 1));
    Point at =
        curve
            .get(0)
            .toward(curve.get(1), share)
            .toward(curve.get(1).toward(curve.get(2), share), share);
    String label = (link.from() == MoveLink.ANYWHERE ? "anywhere: " : "") + link.label();
    startText((int) at.x(), (int) at.y() + 4).attribute("fill", link.color());
    svg.attribute("stroke", "white")
        .attribute("stroke-width", 4)
        .attribute("paint-order", "stroke");
    svg.title(label).text(clip(label, ITEM_LENGTH)).end();
  }

  /** Returns the start, control point and end of a curve that bows to its left. */
  private List<Point> curveOf(Link link) {
    Point to = new Point(centerX(link.to()), centerY(link.to()));
    if (link.from() == MoveLink.ANYWHERE || link.from() == link.to()) {
      double x = to.x() + (link.from() == link.to() ? BEND : -BEND);
      Point end = new Point(x, to.y() - BOX_HEIGHT / 2.0);
      Point control = new Point(x - LINE_HEIGHT, end.y() - BEND);
      return List.of(
          new Point(x - 2 * LINE_HEIGHT, end.y() - (link.from() == link.to() ? 0 : BEND / 2.0)),
          control,
          end);
    }
    Point from = new Point(centerX(link.from()), centerY(link.from()));
    Point middle = from.toward(to, 0.5);
    double length = Math.hypot(to.x() - from.x(), to.y() - from.y());
    double bow = (BEND + length / 16) / length;
    Point control =
        new Point(middle.x() + (to.y() - from.y()) * bow, middle.y() - (to.x() - from.x()) * bow);
    return List.of(onWall(from, control), control, onWall(to, control));
  }

  /** Returns where the line from a room's center to a point outside leaves its box. */
  private static Point onWall(Point center, Point outside) {
    double across = Math.abs(outside.x() - center.x()) / (BOX_WIDTH / 2.0);
    double down = Math.abs(outside.y() - center.y()) / (BOX_HEIGHT / 2.0);
    return center.toward(outside, 1 / Math.max(across, down));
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
}
