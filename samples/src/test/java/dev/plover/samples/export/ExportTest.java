package dev.plover.samples.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import dev.plover.api.Source;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeFormat;
import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomPlace;
import dev.plover.maze.Mazes;
import dev.plover.rooms.Rooms;
import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.ImageIO;
import org.jgrapht.Graph;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedPseudograph;
import org.jgrapht.graph.Pseudograph;
import org.jgrapht.nio.graphml.GraphMLImporter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each export is read back by another library, and compared with the level. */
class ExportTest {
  private static final RoomGraph LEVEL = Rooms.generator().grid(true).rooms(30).build().generate(5);
  private static final Maze MAZE = Mazes.generator(6, 4).loops(0.2).build().generate(5);

  @TempDir Path here;

  /** The attributes of the nodes that were last imported, by "ID NAME". */
  private final Map<String, String> attributes = new HashMap<>();

  @BeforeEach
  void writeLevels() throws IOException {
    writeRooms("level", LEVEL);
    Files.writeString(here.resolve("maze.txt"), MAZE.toText());
  }

  @Test
  void jgraphtReadsTheRooms() {
    plover("rooms export level -o a.graphml");
    Graph<String, DefaultEdge> graph = imported(new Pseudograph<>(DefaultEdge.class));

    assertThat(graph.vertexSet()).hasSize(30);
    for (String node : graph.vertexSet()) {
      Room room = LEVEL.room(attributes.get(node + " name")).orElseThrow();
      assertThat(graph.degreeOf(node)).isEqualTo(room.connections().size());
      assertThat(attributes).containsEntry(node + " row", "" + room.place().orElseThrow().row());
    }
    assertThat(stepsIn(graph)).isEqualTo(LEVEL.shortestRoute().orElseThrow().size());
  }

  @Test
  void jgraphtReadsTheMaze() {
    plover("maze export maze.txt -o a.graphml");
    Graph<String, DefaultEdge> graph = imported(new Pseudograph<>(DefaultEdge.class));
    assertThat(graph.edgeSet()).hasSize(23 + 3);
    assertThat(stepsIn(graph)).isEqualTo(MAZE.shortestRoute().orElseThrow().steps());
  }

  @Test
  void oneWayLinksAndOddNamesSurvive() throws IOException {
    String odd = "<a b=\"&amp;\"> \\ é😀";
    writeRooms(
        "odd",
        Rooms.builder().room(odd).room("Z").oneWayLink(odd, "Z").start(odd).end("Z").build());
    plover("rooms export odd -o a.graphml");
    plover("rooms export odd -o a.json");

    assertThat(here.resolve("a.graphml")).content(UTF_8).contains("edgedefault=\"directed\"");
    assertThat(stepsIn(imported(new DirectedPseudograph<>(DefaultEdge.class)))).isEqualTo(1);
    assertThat(attributes).containsValue(odd);
    assertThat(json("a.json").get("start").asText()).isEqualTo(odd);
    assertThat(Run.of(here, "rooms", "export", "odd", "-o", "a.tmj").err()).contains("--grid");
  }

  @Test
  void theJsonLayoutsArePinned() throws IOException {
    writeRooms(
        "two",
        Rooms.builder()
            .room("A", new RoomPlace(0, 0))
            .room("B", new RoomPlace(1, 0))
            .link("A", "B")
            .start("A")
            .end("B")
            .build());
    Files.writeString(here.resolve("grid.txt"), "S.\n#E");
    plover("rooms export two -o rooms.json");
    plover("maze export grid.txt -o maze.json");
    String rooms =
        """
        {"format": "plover-rooms", "version": 1, "start": "A", "goals": ["B"], "rooms": [
          {"name": "A", "type": "start", "column": 0, "row": 0, "links": ["B"]},
          {"name": "B", "type": "goal", "column": 1, "row": 0, "links": ["A"]}]}
        """;
    String maze =
        """
        {"format": "plover-maze", "version": 1, "width": 2, "height": 2, "thinWalls": false,
         "start": {"row": 0, "column": 0}, "goals": [{"row": 1, "column": 1}],
         "cells": [["E", "SW"], ["#", "N"]]}
        """;
    assertThat(json("rooms.json")).isEqualTo(new ObjectMapper().readTree(rooms));
    assertThat(json("maze.json")).isEqualTo(new ObjectMapper().readTree(maze));
  }

  @Test
  void aMazesTilesAreItsGrid() throws IOException {
    plover("maze export maze.txt -o a.tmj");
    assertThat(tilesAsGrid().replace('.', ' ')).isEqualTo(MAZE.toText(MazeFormat.GRID));
    JsonNode tileset = json("a.tmj").at("/tilesets/0");
    assertThat(ImageIO.read(here.resolve(tileset.get("image").asText()).toFile()).getWidth())
        .isEqualTo(tileset.get("imagewidth").asInt());
    assertThat(json("a.tmj").at("/layers/1/objects").findValuesAsText("type"))
        .containsExactly("start", "goal");
  }

  @Test
  void aLevelsTilesCanBeWalkedAndLeakNowhere() throws IOException {
    plover("rooms export level -o a.tmj");
    Maze tiles = Mazes.read(Source.of("tiles", tilesAsGrid()));
    int links = LEVEL.rooms().stream().mapToInt(room -> room.connections().size()).sum() / 2;
    assertThat(tiles.distancesFrom(tiles.start().orElseThrow()).nearestFirst())
        .hasSize(30 * 9 + links);
    assertThat(tiles.shortestRoute()).isPresent();
    assertThat(json("a.tmj").at("/layers/1/objects").findValuesAsText("name"))
        .contains(LEVEL.startRoom().name(), "start", "goal");
  }

  @Test
  void anUnknownFormatIsRefused() {
    Run run = Run.of(here, "maze", "export", "maze.txt", "-o", "a.tmx");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(".json, .graphml or .tmj");
  }

  private String tilesAsGrid() throws IOException {
    JsonNode layer = json("a.tmj").at("/layers/0");
    StringBuilder squares = new StringBuilder();
    layer.get("data").forEach(tile -> squares.append("..#SE".charAt(tile.asInt())));
    return String.join("\n", Splitter.fixedLength(layer.get("width").asInt()).split(squares))
        + "\n";
  }

  private Graph<String, DefaultEdge> imported(Graph<String, DefaultEdge> graph) {
    GraphMLImporter<String, DefaultEdge> importer = new GraphMLImporter<>();
    importer.setVertexFactory(id -> id);
    importer.addVertexAttributeConsumer(
        (key, value) -> attributes.put(key.getFirst() + " " + key.getSecond(), value.getValue()));
    importer.importGraph(graph, here.resolve("a.graphml").toFile());
    return graph;
  }

  private int stepsIn(Graph<String, DefaultEdge> graph) {
    Map<String, String> byType = new HashMap<>();
    graph.vertexSet().forEach(node -> byType.put(attributes.get(node + " type"), node));
    return BFSShortestPath.findPathBetween(graph, byType.get("start"), byType.get("goal"))
        .getLength();
  }

  private JsonNode json(String name) throws IOException {
    return new ObjectMapper().readTree(here.resolve(name).toFile());
  }

  private void writeRooms(String name, RoomGraph graph) throws IOException {
    Path directory = Files.createDirectory(here.resolve(name));
    for (Source file : graph.toFiles()) {
      Files.writeString(directory.resolve(file.name()), file.text());
    }
  }

  private void plover(String command) {
    assertThat(Run.of(here, command.split(" "))).isEqualTo(new Run(0, "", ""));
  }
}
