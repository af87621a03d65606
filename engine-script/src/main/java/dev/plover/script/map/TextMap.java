package dev.plover.script.map;

import dev.plover.script.model.Door;
import dev.plover.script.model.Heading;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The original interpreter's map, cut to a window around the player where it is too large. */
public final class TextMap {
  private static final int CELL_WIDTH = 14;
  private static final int CELL_HEIGHT = 10;
  private static final int BOX_WIDTH = 11;
  private static final int BOX_HEIGHT = 7;
  private static final int MAX_ROOMS_ACROSS = 150;
  private static final int MAX_ROOMS_DOWN = 100;

  // Items take these places in turn. The first two are the original's; the player's row stays free.
  private static final int[] ITEM_COLUMNS = {5, 4, 6, 3, 7, 2, 8};
  private static final int[][] ITEM_ROWS = {{2, 1}, {4, 5}};
  private static final int ITEM_PLACES = 4 * ITEM_COLUMNS.length;

  /** The first of the scripts whose letters may be two columns wide. */
  private static final char FIRST_WIDE_LETTER = '\u1100';

  /** What one player's map shows. */
  public interface Contents {
    /** Returns the bounds of the rooms to show, all on the player's level. */
    Grid.Bounds bounds();

    boolean shows(int room);

    List<Door> doors(int room);

    /** Returns the names of the items to mark. */
    List<String> items(int room);
  }

  private final Grid grid;
  private final Contents contents;
  private final int player;
  private final Grid.Bounds whole;
  private final Grid.Bounds window;

  /** Frames a map of at most the given characters across and down. */
  public TextMap(Grid grid, Contents contents, int player, int columns, int lines) {
    this.grid = grid;
    this.contents = contents;
    this.player = player;
    whole = contents.bounds();
    int across = Math.max(1, Math.min(columns / CELL_WIDTH, MAX_ROOMS_ACROSS));
    int down = Math.max(1, Math.min(lines / CELL_HEIGHT, MAX_ROOMS_DOWN));
    int left = start(whole.left(), whole.right(), grid.column(player), across);
    int top = start(whole.top(), whole.bottom(), grid.row(player), down);
    window =
        new Grid.Bounds(
            left,
            top,
            Math.min(whole.right(), left + across - 1),
            Math.min(whole.bottom(), top + down - 1));
  }

  /** Returns the sides on which the map goes on beyond the window. */
  public List<Heading> cutSides() {
    List<Heading> sides = new ArrayList<>();
    if (window.top() > whole.top()) {
      sides.add(Heading.NORTH);
    }
    if (window.bottom() < whole.bottom()) {
      sides.add(Heading.SOUTH);
    }
    if (window.right() < whole.right()) {
      sides.add(Heading.EAST);
    }
    if (window.left() > whole.left()) {
      sides.add(Heading.WEST);
    }
    return sides;
  }

  /** Appends the lines of the window. */
  public void draw(StringBuilder out) {
    char[][] band = new char[CELL_HEIGHT][(window.right() - window.left() + 1) * CELL_WIDTH];
    for (int row = window.top(); row <= window.bottom(); row++) {
      for (char[] line : band) {
        Arrays.fill(line, ' ');
      }
      for (int column = window.left(); column <= window.right(); column++) {
        int room = grid.roomAt(grid.level(player), column, row);
        if (room >= 0 && contents.shows(room)) {
          int x = (column - window.left()) * CELL_WIDTH;
          drawWalls(contents.doors(room), band, x);
          drawItems(contents.items(room), band, x);
          if (room == player) {
            band[BOX_HEIGHT / 2][x + BOX_WIDTH / 2] = 'X';
          }
        }
      }
      for (char[] line : band) {
        out.append(line).append('\n');
      }
    }
  }

  private static int start(int first, int last, int center, int size) {
    return Math.max(first, Math.min(center - size / 2, last - size + 1));
  }

  private static void drawWalls(List<Door> doors, char[][] band, int x) {
    int right = x + BOX_WIDTH - 1;
    int bottom = BOX_HEIGHT - 1;
    Arrays.fill(band[0], x, right, '-');
    Arrays.fill(band[bottom], x, right, '-');
    for (int y = 0; y <= bottom; y++) {
      band[y][x] = '|';
      band[y][right] = '|';
    }
    for (Door door : doors) {
      Heading heading = door.way().heading();
      if (heading != null && heading.isPlanar()) {
        drawDoor(heading, band, x);
      } else if (heading == Heading.UP) {
        band[1][right - 1] = '^';
      } else if (heading == Heading.DOWN) {
        band[bottom - 1][right - 1] = 'v';
      } else {
        band[bottom - 1][x + 1] = '*';
      }
    }
  }

  /** An exit is a gap in a wall, or a stroke through a corner. */
  private static void drawDoor(Heading heading, char[][] band, int x) {
    int column = x + (1 + heading.eastward()) * (BOX_WIDTH / 2);
    int line = (1 + heading.southward()) * (BOX_HEIGHT / 2);
    if (heading.side().isEmpty()) {
      band[line][column] = heading.eastward() == heading.southward() ? '\\' : '/';
      return;
    }
    for (int offset = -1; offset <= 1; offset++) {
      band[line + offset * heading.eastward()][column + offset * heading.southward()] = ' ';
    }
  }

  private static void drawItems(List<String> items, char[][] band, int x) {
    for (int i = 0; i < Math.min(items.size(), ITEM_PLACES); i++) {
      boolean overflows = i == ITEM_PLACES - 1 && items.size() > ITEM_PLACES;
      char initial = Character.toUpperCase(items.get(i).charAt(0));
      int y = ITEM_ROWS[i / (ITEM_PLACES / 2)][i % 2];
      band[y][x + ITEM_COLUMNS[i / 2 % ITEM_COLUMNS.length]] =
          overflows ? '+' : initial < FIRST_WIDE_LETTER ? initial : '*';
    }
  }
}
