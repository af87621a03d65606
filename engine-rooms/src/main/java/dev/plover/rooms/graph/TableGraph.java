package dev.plover.rooms.graph;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGame;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.support.IntList;
import dev.plover.api.support.ListView;
import dev.plover.rooms.draw.DotDrawing;
import dev.plover.rooms.draw.Scene;
import dev.plover.rooms.draw.SvgDrawing;
import dev.plover.rooms.format.PlacesFile;
import dev.plover.rooms.format.RoomFileWriter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@link RoomGraph} that is a view of a {@link RoomTable}. */
public final class TableGraph implements RoomGraph {
  private final RoomTable table;
  private final Origin origin;

  // Null until a save needs it. Threads that race to fill it write the same value.
  private volatile @Nullable Long fingerprint;

  /**
   * Where a graph came from, and what was wrong there.
   *
   * @param name what diagnostics call the graph
   * @param whyUnplayable empty if the game can be won
   */
  public record Origin(String name, List<Diagnostic> warnings, List<Diagnostic> whyUnplayable) {
    public static final Origin GENERATED = new Origin("generated rooms", List.of(), List.of());
  }

  public TableGraph(RoomTable table, Origin origin) {
    this.table = table;
    this.origin = origin;
  }

  @Override
  public List<Room> rooms() {
    return new ListView<>(table.size(), this::roomAt);
  }

  @Override
  public Optional<Room> room(String name) {
    int room = table.find(name);
    return room == RoomTable.NONE ? Optional.empty() : Optional.of(roomAt(room));
  }

  @Override
  public Room startRoom() {
    return roomAt(table.start());
  }

  @Override
  public List<Room> endRooms() {
    return TableRoom.listOf(table, table.ends());
  }

  @Override
  public Optional<List<Room>> shortestRoute(Room from) {
    checkArgument(
        roomAt(from.index()).equals(from), "the room %s belongs to another graph", from.name());
    return BreadthFirstSearch.pathToEnd(table, from.index())
        .map(path -> TableRoom.listOf(table, path));
  }

  @Override
  public RoomGame start() {
    if (!origin.whyUnplayable().isEmpty()) {
      throw InvalidInputException.of(origin.whyUnplayable());
    }
    return new TableGame(this, new IntList());
  }

  @Override
  public List<Source> toFiles() {
    int rooms = table.size();
    return new ListView<>(
        rooms + PlacesFile.countFor(rooms()),
        file ->
            file < rooms
                ? RoomFileWriter.write(roomAt(file))
                : PlacesFile.write(rooms(), file - rooms));
  }

  @Override
  public String toSvg(List<Room> route) {
    return SvgDrawing.draw(new Scene(origin.name(), this, route));
  }

  @Override
  public String toDot(List<Room> route) {
    return DotDrawing.draw(new Scene(origin.name(), this, route));
  }

  @Override
  public List<Diagnostic> warnings() {
    return origin.warnings();
  }

  @Override
  public String toString() {
    return table.size() + " rooms starting at " + startRoom().name();
  }

  RoomTable table() {
    return table;
  }

  Room roomAt(int room) {
    return new TableRoom(table, room);
  }

  long fingerprint() {
    Long known = fingerprint;
    if (known == null) {
      known = Fingerprint.of(table);
      fingerprint = known;
    }
    return known;
  }
}
