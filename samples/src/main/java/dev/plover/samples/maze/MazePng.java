package dev.plover.samples.maze;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.Route;
import dev.plover.samples.cli.Png;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.util.Optional;

/** Paints a maze in the colors of its SVG picture, at four bits a pixel. */
final class MazePng {
  private static final int[] PALETTE = {0xFFFFFF, 0x22303C, 0xF5C242, 0xD6453D, 0x2E9E5B};
  private static final int INK = 1;
  private static final int GOAL = 2;
  private static final int ROUTE = 3;
  private static final int START = 4;

  private static final int MAX_CELL_PIXELS = 24;
  private static final int PREFERRED_SIDE_PIXELS = 4000;

  private final Maze maze;
  private final BufferedImage image;
  private final WritableRaster raster;

  // In pixels: from one wall to the next, a wall's thickness, and the border around the maze.
  private final int pitch;
  private final int wall;
  private final int margin;

  private MazePng(Maze maze) {
    this.maze = maze;
    int longSide = Math.max(maze.width(), maze.height());
    pitch = Math.max(2, Math.min(MAX_CELL_PIXELS, PREFERRED_SIDE_PIXELS / longSide));
    wall = maze.hasThinWalls() ? Math.max(1, pitch / 10) : 0;
    margin = pitch / 2;
    IndexColorModel colors =
        new IndexColorModel(4, PALETTE.length, PALETTE, 0, false, -1, DataBuffer.TYPE_BYTE);
    image =
        new BufferedImage(
            maze.width() * pitch + wall + 2 * margin,
            maze.height() * pitch + wall + 2 * margin,
            BufferedImage.TYPE_BYTE_BINARY,
            colors);
    raster = image.getRaster();
  }

  static byte[] draw(Maze maze, Optional<Route> route) {
    MazePng png = new MazePng(maze);
    maze.goals().forEach(goal -> png.paintInside(goal, goal, 0, GOAL));
    png.paintWalls();
    route.ifPresent(png::paintRoute);
    maze.start().ifPresent(start -> png.paintInside(start, start, png.pitch / 6, START));
    return Png.encode(png.image);
  }

  private void paintWalls() {
    int edge = Math.max(1, wall);
    int width = maze.width() * pitch;
    int height = maze.height() * pitch;
    fill(wall - edge, wall - edge, width + 2 * edge - wall, edge, INK);
    fill(wall - edge, wall - edge, edge, height + 2 * edge - wall, INK);
    fill(0, height, width + edge, edge, INK);
    fill(width, 0, edge, height + edge, INK);
    for (int row = 0; row < maze.height(); row++) {
      for (int column = 0; column < maze.width(); column++) {
        Cell cell = new Cell(row, column);
        if (maze.isSolid(cell)) {
          fill(column * pitch, row * pitch, pitch, pitch, INK);
        }
        if (!maze.isOpen(cell, Direction.NORTH)) {
          fill(column * pitch, row * pitch, pitch + wall, wall, INK);
        }
        if (!maze.isOpen(cell, Direction.WEST)) {
          fill(column * pitch, row * pitch, wall, pitch + wall, INK);
        }
      }
    }
  }

  private void paintRoute(Route route) {
    Cell from = route.start();
    for (Cell to : route.cells()) {
      paintInside(from, to, (pitch - wall) * 3 / 8, ROUTE);
      from = to;
    }
  }

  /** Fills the box that spans two cells, keeping so many pixels clear of their walls. */
  private void paintInside(Cell a, Cell b, int inset, int color) {
    int side = pitch - wall - 2 * inset;
    fill(
        Math.min(a.column(), b.column()) * pitch + wall + inset,
        Math.min(a.row(), b.row()) * pitch + wall + inset,
        Math.abs(a.column() - b.column()) * pitch + side,
        Math.abs(a.row() - b.row()) * pitch + side,
        color);
  }

  private void fill(int left, int top, int width, int height, int color) {
    for (int y = top; y < top + height; y++) {
      for (int x = left; x < left + width; x++) {
        raster.setSample(margin + x, margin + y, 0, color);
      }
    }
  }
}
