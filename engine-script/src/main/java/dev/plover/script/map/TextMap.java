package dev.plover.script.map;

import dev.plover.api.script.Direction;
import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.RoomRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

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

  private final Game game;
  private final Grid grid;
  private final boolean connectedOnly;
  private final int player;
  private final Grid.Bounds whole;
  private final Grid.Bounds window;

  /** Frames a map of at most the given characters across and down. */
  public TextMap(Game game, Grid grid, boolean connectedOnly, int player, int columns, int lines) {
    this.game = game;
    this.grid = grid;
    this.connectedOnly = connectedOnly;
    this.player = player;
    whole = grid.bounds(connectedOnly);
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
  public List<Direction> cutSides() {
    List<Direction> sides = new ArrayList<>();
    for (Direction side : Direction.values()) {
      boolean cut =
          switch (side) {
            case NORTH -> window.top() > whole.top();
            case SOUTH -> window.bottom() < whole.bottom();
            case EAST -> window.right() < whole.right();
            case WEST -> window.left() > whole.left();
          };
      if (cut) {
        sides.add(side);
      }
    }
    return sides;
  }

  /** Appends the lines of the window, given the items that lie in each room. */
  public void draw(IntFunction<List<Integer>> itemsIn, StringBuilder out) {
    char[][] band = new char[CELL_HEIGHT][(window.right() - window.left() + 1) * CELL_WIDTH];
    for (int row = window.top(); row <= window.bottom(); row++) {
      for (char[] line : band) {
        Arrays.fill(line, ' ');
      }
      for (int column = window.left(); column <= window.right(); column++) {
        int room = grid.roomAt(column, row);
        if (room >= 0 && (!connectedOnly || grid.isConnected(room))) {
          int x = (column - window.left()) * CELL_WIDTH;
          drawWalls(game.room(room), band, x);
          drawItems(itemsIn.apply(room), band, x);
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

  private static void drawWalls(RoomRule room, char[][] band, int x) {
    int right = x + BOX_WIDTH - 1;
    int bottom = BOX_HEIGHT - 1;
    Arrays.fill(band[0], x, right, '-');
    Arrays.fill(band[bottom], x, right, '-');
    for (int y = 0; y <= bottom; y++) {
      band[y][x] = '|';
      band[y][right] = '|';
    }
    for (Door door : room.doors()) {
      for (int offset = -1; offset <= 1; offset++) {
        switch (door.direction()) {
          case NORTH -> band[0][x + BOX_WIDTH / 2 + offset] = ' ';
          case SOUTH -> band[bottom][x + BOX_WIDTH / 2 + offset] = ' ';
          case EAST -> band[BOX_HEIGHT / 2 + offset][right] = ' ';
          case WEST -> band[BOX_HEIGHT / 2 + offset][x] = ' ';
        }
      }
    }
  }

  private void drawItems(List<Integer> items, char[][] band, int x) {
    for (int i = 0; i < Math.min(items.size(), ITEM_PLACES); i++) {
      boolean overflows = i == ITEM_PLACES - 1 && items.size() > ITEM_PLACES;
      char initial = Character.toUpperCase(game.item(items.get(i)).name().charAt(0));
      int y = ITEM_ROWS[i / (ITEM_PLACES / 2)][i % 2];
      band[y][x + ITEM_COLUMNS[i / 2 % ITEM_COLUMNS.length]] =
          overflows ? '+' : initial < FIRST_WIDE_LETTER ? initial : '*';
    }
  }
}
