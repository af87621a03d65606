package dev.plover.rooms.graph;

import static com.google.common.base.Preconditions.checkState;

import dev.plover.api.Snapshot;
import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGame;
import dev.plover.api.rooms.RoomType;
import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import java.util.List;
import java.util.Optional;

/** A walk through a graph. Its whole state is the rooms entered. */
final class TableGame implements RoomGame {
  private static final String SAVE_KIND = "room-game";
  private static final int SAVE_VERSION = 1;
  private static final int[] NO_ROUTE = {};

  private final TableGraph graph;
  private final RoomTable table;
  private IntList path;

  // The way to the end stays valid while the player keeps to it, which spares a search for each
  // hint.
  private int[] hintRoute = NO_ROUTE;
  private int hintsFollowed;

  TableGame(TableGraph graph, IntList path) {
    this.graph = graph;
    this.table = graph.table();
    this.path = path;
  }

  @Override
  public Room room() {
    return graph.roomAt(here());
  }

  @Override
  public boolean move(String roomName) {
    checkState(!won(), "cannot move to %s: the game is won", roomName);
    int room = table.find(roomName);
    if (!leadsTo(room)) {
      return false;
    }
    path.add(room);
    if (hintsFollowed < hintRoute.length && hintRoute[hintsFollowed] == room) {
      hintsFollowed++;
    } else {
      hintRoute = NO_ROUTE;
    }
    return true;
  }

  @Override
  public boolean undo() {
    if (path.isEmpty()) {
      return false;
    }
    path.removeLast();
    hintRoute = NO_ROUTE;
    return true;
  }

  @Override
  public Optional<Room> hint() {
    if (hintsFollowed >= hintRoute.length) {
      hintRoute = BreadthFirstSearch.pathToEnd(table, here()).orElse(NO_ROUTE);
      hintsFollowed = 0;
    }
    return hintRoute.length == 0
        ? Optional.empty()
        : Optional.of(graph.roomAt(hintRoute[hintsFollowed]));
  }

  @Override
  public boolean won() {
    return table.type(here()) == RoomType.END_ROOM;
  }

  @Override
  public List<Room> path() {
    return TableRoom.listOf(table, path.toArray());
  }

  @Override
  public Snapshot snapshot() {
    SnapshotWriter out = new SnapshotWriter();
    out.writeNumber(graph.fingerprint());
    out.writeNumber(path.size());
    for (int step = 0; step < path.size(); step++) {
      out.writeString(table.name(path.get(step)));
    }
    return out.toSnapshot(SAVE_KIND, SAVE_VERSION);
  }

  @Override
  public void restore(Snapshot snapshot) {
    SnapshotReader in = new SnapshotReader(snapshot, SAVE_KIND, SAVE_VERSION);
    if (in.readLong() != graph.fingerprint()) {
      throw in.refuse("this game was saved in another set of rooms");
    }
    TableGame replay = new TableGame(graph, new IntList());
    int steps = in.readCount();
    for (int step = 1; step <= steps; step++) {
      Interrupts.check();
      if (replay.won() || !replay.move(in.readString())) {
        throw in.damaged("step " + step + " is not a possible move");
      }
    }
    in.expectEnd();
    path = replay.path;
    hintRoute = NO_ROUTE;
  }

  @Override
  public RoomGame fork() {
    return new TableGame(graph, path.copy());
  }

  private int here() {
    return path.isEmpty() ? table.start() : path.get(path.size() - 1);
  }

  private boolean leadsTo(int room) {
    int here = here();
    for (int link = 0; link < table.linkCount(here); link++) {
      if (table.target(here, link) == room) {
        return true;
      }
    }
    return false;
  }
}
