package dev.plover.samples.maze;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeWalker;
import java.util.ArrayList;
import java.util.List;

/**
 * The part of a maze around a walker, as colored lines for a terminal. Each square is two
 * characters wide; thin walls and their posts are squares too.
 */
final class WalkView {
  private static final String WALL = "██";
  private static final String FLOOR = "  ";
  private static final String NAME = "\033[36m· \033[0m";
  private static final String TAPESTRY = "\033[1;30;43mT \033[0m";
  private static final String ENTRANCE = "\033[1;32mS \033[0m";

  private final Maze maze;
  private final MazeWalker walker;
  private final int scale;
  private int top;
  private int left;

  WalkView(Maze maze, MazeWalker walker) {
    this.maze = maze;
    this.walker = walker;
    this.scale = maze.hasThinWalls() ? 2 : 1;
  }

  /** Returns at most so many lines, of at most so many columns, with the walker among them. */
  List<String> render(int lines, int columns) {
    int height = Math.min(lines, toSquare(maze.height()));
    int width = Math.min(columns / 2, toSquare(maze.width()));
    top = scroll(top, height, toSquare(walker.position().row()), toSquare(maze.height()));
    left = scroll(left, width, toSquare(walker.position().column()), toSquare(maze.width()));
    List<String> picture = new ArrayList<>();
    for (int y = top; y < top + height; y++) {
      StringBuilder line = new StringBuilder();
      for (int x = left; x < left + width; x++) {
        line.append(scale == 1 ? cell(new Cell(y, x)) : cellOrWall(y, x));
      }
      picture.add(line.toString());
    }
    return picture;
  }

  private int toSquare(int cell) {
    return cell * scale + scale - 1;
  }

  /** Holds the view still until the walker nears its edge, then centers it again. */
  private static int scroll(int offset, int visible, int walkerAt, int total) {
    int border = visible / 8;
    boolean inView = walkerAt >= offset + border && walkerAt < offset + visible - border;
    return Math.max(0, Math.min(total - visible, inView ? offset : walkerAt - visible / 2));
  }

  private String cellOrWall(int y, int x) {
    if (y == 0 || x == 0 || (y % 2 == 0 && x % 2 == 0)) {
      return WALL;
    }
    Cell cell = new Cell((y - 1) / 2, (x - 1) / 2);
    if (y % 2 == 1 && x % 2 == 1) {
      return cell(cell);
    }
    return maze.isOpen(cell, y % 2 == 1 ? Direction.EAST : Direction.SOUTH) ? FLOOR : WALL;
  }

  private String cell(Cell cell) {
    if (cell.equals(walker.position())) {
      return (walker.hasTapestry() ? "\033[1;30;43m" : "\033[1;97;41m") + arrow() + " \033[0m";
    } else if (maze.isSolid(cell)) {
      return WALL;
    } else if (!walker.hasTapestry() && maze.goals().contains(cell)) {
      return TAPESTRY;
    } else if (maze.start().filter(cell::equals).isPresent()) {
      return ENTRANCE;
    }
    return walker.hasNameOn(cell) ? NAME : FLOOR;
  }

  private char arrow() {
    return switch (walker.facing()) {
      case NORTH -> '^';
      case EAST -> '>';
      case SOUTH -> 'v';
      case WEST -> '<';
    };
  }
}
