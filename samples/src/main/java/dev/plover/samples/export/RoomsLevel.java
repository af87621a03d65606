package dev.plover.samples.export;

import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.collect.Lists;
import dev.plover.api.maze.Cell;
import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.samples.cli.UsageException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** A graph of rooms for export. */
record RoomsLevel(RoomGraph graph) implements Level {
  @Override
  public void writeJson(JsonGenerator json) throws IOException {
    json.writeStringField("format", "plover-rooms");
    json.writeNumberField("version", JSON_VERSION);
    json.writeStringField("start", graph.startRoom().name());
    writeNames(json, "goals", graph.endRooms());
    json.writeArrayFieldStart("rooms");
    for (Room room : graph.rooms()) {
      json.writeStartObject();
      json.writeStringField("name", room.name());
      json.writeStringField("type", typeOf(room));
      if (room.place().isPresent()) {
        json.writeNumberField("column", room.place().get().column());
        json.writeNumberField("row", room.place().get().row());
      }
      writeNames(json, "links", room.connections());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writeNames(JsonGenerator json, String field, List<Room> rooms)
      throws IOException {
    json.writeArrayFieldStart(field);
    for (Room room : rooms) {
      json.writeString(room.name());
    }
    json.writeEndArray();
  }

  @Override
  public Iterable<Node> nodes() {
    return Lists.transform(
        graph.rooms(),
        room ->
            new Node(
                room.index(),
                room.name(),
                typeOf(room),
                room.place().map(place -> new Cell(place.row(), place.column())),
                Lists.transform(room.connections(), Room::index)));
  }

  /** Every link has its reverse exactly if the links, and the links turned round, sort alike. */
  @Override
  public boolean hasOneWayLinks() {
    return !Arrays.equals(sortedLinks(/* reversed= */ false), sortedLinks(/* reversed= */ true));
  }

  private long[] sortedLinks(boolean reversed) {
    long rooms = graph.rooms().size();
    return graph.rooms().stream()
        .flatMapToLong(
            from ->
                from.connections().stream()
                    .mapToLong(
                        to ->
                            reversed
                                ? to.index() * rooms + from.index()
                                : from.index() * rooms + to.index()))
        .sorted()
        .toArray();
  }

  @Override
  public TileMap tiles() {
    if (graph.startRoom().place().isEmpty()) {
      throw new UsageException(
          "a tile map needs rooms that have places on a grid; make them with 'rooms build --grid', or"
              + " export these as .json or .graphml");
    }
    return new RoomTiles(graph).toMap();
  }

  static String typeOf(Room room) {
    return switch (room.type()) {
      case START_ROOM -> "start";
      case MID_ROOM -> "normal";
      case END_ROOM -> "goal";
    };
  }
}
