package dev.plover.maze.write;

import dev.plover.api.maze.MazeFormat;
import dev.plover.maze.grid.Grid;
import dev.plover.maze.grid.Layout;
import dev.plover.maze.grid.Sides;
import dev.plover.maze.grid.Size;
import dev.plover.maze.write.SquareView.Square;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Writes the five text formats. */
public final class TextWriter {
  private final Grid grid;
  private final Layout layout;
  private final Size size;
  private final BitSet route;
  private final ChunkedWriter out;

  private TextWriter(Grid grid, BitSet route, ChunkedWriter out) {
    this.grid = grid;
    this.layout = grid.layout();
    this.size = grid.size();
    this.route = route;
    this.out = out;
  }

  /** Writes a grid, marking the cells of the route where the format has room to. */
  public static void write(
      String name, Grid grid, MazeFormat format, BitSet route, Consumer<String> out) {
    ChunkedWriter chunks = new ChunkedWriter(out);
    TextWriter writer = new TextWriter(grid, route, chunks);
    switch (format) {
      case MICROMOUSE -> writer.writeWalls('o');
      case MMS_MAP -> writer.writeWalls('+');
      case MMS_NUM -> writer.writeNumbers();
      case GRID -> writer.writeGrid(SquareView.of(name, grid, route));
      case MOVING_AI -> writer.writeMovingAi(SquareView.of(name, grid, route));
    }
    chunks.flush();
  }

  private void writeWalls(char post) {
    writePostLine(post, 0, Sides.NORTH);
    for (int row = 0; row < size.height(); row++) {
      out.add('|');
      for (int column = 0; column < size.width(); column++) {
        int cell = size.index(row, column);
        out.add(inside(cell)).add(layout.isOpen(cell, Sides.EAST) ? ' ' : '|');
      }
      out.add('\n');
      writePostLine(post, row, Sides.SOUTH);
    }
  }

  private void writePostLine(char post, int row, int side) {
    for (int column = 0; column < size.width(); column++) {
      out.add(post).add(layout.isOpen(size.index(row, column), side) ? "   " : "---");
    }
    out.add(post).add('\n');
  }

  private String inside(int cell) {
    if (cell == grid.start()) {
      return grid.isGoal(cell) ? " SG" : " S ";
    } else if (grid.isGoal(cell)) {
      return " G ";
    }
    return route.get(cell) ? " * " : "   ";
  }

  private void writeNumbers() {
    for (int x = 0; x < size.width(); x++) {
      for (int y = 0; y < size.height(); y++) {
        int cell = size.index(size.height() - 1 - y, x);
        out.addNumber(x).add(' ').addNumber(y);
        for (int side = 0; side < Sides.COUNT; side++) {
          out.add(layout.isOpen(cell, side) ? " 0" : " 1");
        }
        out.add('\n');
      }
    }
  }

  private void writeGrid(SquareView squares) {
    // Spaces at either end of a line would pass for padding, and editors drop them.
    char floor = hasFloorAtALineEnd(squares) || looksSpaced(squares) ? '.' : ' ';
    for (int row = 0; row < squares.height(); row++) {
      for (int column = 0; column < squares.width(); column++) {
        out.add(
            switch (squares.at(row, column)) {
              case SOLID -> '#';
              case FLOOR -> floor;
              case ROUTE -> '*';
              case START -> 'S';
              case GOAL -> 'E';
            });
      }
      out.add('\n');
    }
  }

  private static boolean hasFloorAtALineEnd(SquareView squares) {
    for (int row = 0; row < squares.height(); row++) {
      if (squares.at(row, 0) == Square.FLOOR
          || squares.at(row, squares.width() - 1) == Square.FLOOR) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns whether whole columns of floor recur so that their spaces would pass for separators.
   */
  private static boolean looksSpaced(SquareView squares) {
    return IntStream.rangeClosed(2, 4).anyMatch(pitch -> isFloorBetweenEvery(pitch, squares));
  }

  private static boolean isFloorBetweenEvery(int pitch, SquareView squares) {
    for (int row = 0; row < squares.height(); row++) {
      for (int column = 1; column < squares.width(); column++) {
        if (column % pitch != 0 && squares.at(row, column) != Square.FLOOR) {
          return false;
        }
      }
    }
    return squares.height() >= 3 && squares.width() > 2 * pitch;
  }

  private void writeMovingAi(SquareView squares) {
    out.add("type octile\nheight " + squares.height() + "\nwidth " + squares.width() + "\nmap\n");
    for (int row = 0; row < squares.height(); row++) {
      for (int column = 0; column < squares.width(); column++) {
        out.add(squares.at(row, column) == Square.SOLID ? '@' : '.');
      }
      out.add('\n');
    }
  }
}
