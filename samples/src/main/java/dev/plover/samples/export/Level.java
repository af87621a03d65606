package dev.plover.samples.export;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.plover.api.maze.Cell;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Rooms or a maze, seen in each of the ways that a format needs. */
interface Level {
  /** The version of Plover's own JSON layouts. */
  int JSON_VERSION = 1;

  /**
   * A room or a cell.
   *
   * @param type start, goal, start-goal or normal
   * @param targets the ids of the nodes that it links to
   */
  record Node(int id, String name, String type, Optional<Cell> place, List<Integer> targets) {}

  /** Writes the fields of the JSON object. */
  void writeJson(JsonGenerator json) throws IOException;

  /** Returns the nodes, each made when it is reached. */
  Iterable<Node> nodes();

  boolean hasOneWayLinks();

  /** Returns the level as tiles, or refuses if it has no such form. */
  TileMap tiles();
}
