package dev.plover.samples.export;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import dev.plover.api.support.ListView;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A maze for export. Each cell that is not solid is a node. */
record MazeLevel(Maze maze) implements Level {
  @Override
  public void writeJson(JsonGenerator json) throws IOException {
    json.writeStringField("format", "plover-maze");
    json.writeNumberField("version", JSON_VERSION);
    json.writeNumberField("width", maze.width());
    json.writeNumberField("height", maze.height());
    json.writeBooleanField("thinWalls", maze.hasThinWalls());
    json.writeFieldName("start");
    if (maze.start().isPresent()) {
      writeCell(json, maze.start().get());
    } else {
      json.writeNull();
    }
    json.writeArrayFieldStart("goals");
    for (Cell goal : maze.goals()) {
      writeCell(json, goal);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("cells");
    for (int row = 0; row < maze.height(); row++) {
      json.writeStartArray();
      for (int column = 0; column < maze.width(); column++) {
        Cell cell = new Cell(row, column);
        json.writeString(
            maze.isSolid(cell)
                ? "#"
                : openSides(cell).map(side -> side.name().substring(0, 1)).collect(joining()));
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  private static void writeCell(JsonGenerator json, Cell cell) throws IOException {
    json.writeStartObject();
    json.writeNumberField("row", cell.row());
    json.writeNumberField("column", cell.column());
    json.writeEndObject();
  }

  @Override
  public Iterable<Node> nodes() {
    List<Cell> cells =
        new ListView<>(
            maze.width() * maze.height(), id -> new Cell(id / maze.width(), id % maze.width()));
    return Iterables.transform(Iterables.filter(cells, cell -> !maze.isSolid(cell)), this::node);
  }

  private Node node(Cell cell) {
    String type = maze.goals().contains(cell) ? "goal" : "normal";
    if (isStart(cell)) {
      type = maze.goals().contains(cell) ? "start-goal" : "start";
    }
    List<Integer> targets = openSides(cell).map(side -> id(cell.neighbor(side))).toList();
    return new Node(id(cell), cell.toString(), type, Optional.of(cell), targets);
  }

  @Override
  public boolean hasOneWayLinks() {
    return false;
  }

  /** Thin walls become tiles too, as they become squares in a grid file. */
  @Override
  public TileMap tiles() {
    Iterable<TileMap.Marker> markers =
        Iterables.concat(
            maze.start().map(start -> marker("start", start)).stream().toList(),
            Lists.transform(maze.goals(), goal -> marker("goal", goal)));
    Cell size = toTile(new Cell(maze.height(), maze.width()));
    return new TileMap(
        size.column(), size.row(), maze.hasThinWalls() ? this::cellOrWall : this::tileOf, markers);
  }

  private TileMap.Marker marker(String type, Cell cell) {
    return new TileMap.Marker(type, type, toTile(cell), 1);
  }

  private Cell toTile(Cell cell) {
    return maze.hasThinWalls() ? new Cell(2 * cell.row() + 1, 2 * cell.column() + 1) : cell;
  }

  private TileMap.Tile cellOrWall(Cell tile) {
    boolean cellRow = tile.row() % 2 == 1;
    boolean cellColumn = tile.column() % 2 == 1;
    if (tile.row() == 0 || tile.column() == 0 || !(cellRow || cellColumn)) {
      return TileMap.Tile.WALL;
    }
    Cell cell = new Cell((tile.row() - 1) / 2, (tile.column() - 1) / 2);
    if (cellRow && cellColumn) {
      return tileOf(cell);
    }
    return maze.isOpen(cell, cellRow ? Direction.EAST : Direction.SOUTH)
        ? TileMap.Tile.FLOOR
        : TileMap.Tile.WALL;
  }

  private TileMap.Tile tileOf(Cell cell) {
    if (maze.isSolid(cell)) {
      return TileMap.Tile.WALL;
    } else if (isStart(cell)) {
      return TileMap.Tile.START;
    }
    return maze.goals().contains(cell) ? TileMap.Tile.GOAL : TileMap.Tile.FLOOR;
  }

  private boolean isStart(Cell cell) {
    return maze.start().filter(cell::equals).isPresent();
  }

  private Stream<Direction> openSides(Cell cell) {
    return Arrays.stream(Direction.values()).filter(side -> maze.isOpen(cell, side));
  }

  private int id(Cell cell) {
    return cell.row() * maze.width() + cell.column();
  }
}
