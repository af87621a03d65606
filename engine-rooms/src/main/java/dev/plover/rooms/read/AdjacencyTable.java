package dev.plover.rooms.read;

import dev.plover.api.rooms.RoomPlace;
import dev.plover.api.rooms.RoomType;
import dev.plover.api.support.Interrupts;
import dev.plover.rooms.graph.RoomTable;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The graph that a {@link ParsedRooms} describes, in compressed sparse rows, without repeated links
 * and links to missing rooms.
 */
final class AdjacencyTable implements RoomTable {
  private final NameTable names;
  private final RoomType[] types;
  private final int start;
  private final int[] ends;
  private final int[] firstLinks;
  private final int[] targets;
  private final @Nullable RoomPlace[] places;

  AdjacencyTable(ParsedRooms parsed, int start) {
    this.start = start;
    names = parsed.names();
    places = parsed.places();
    ends = parsed.roomsOfType(RoomType.END_ROOM);
    types = new RoomType[parsed.size()];
    firstLinks = new int[parsed.size() + 1];
    targets = new int[parsed.totalLinks()];
    int kept = 0;
    int[] lastLinkedFrom = new int[parsed.size()];
    Arrays.fill(lastLinkedFrom, NONE);
    for (int room = 0; room < parsed.size(); room++) {

      Interrupts.check();
      types[room] = parsed.type(room);
      for (int link = 0; link < parsed.linkCount(room); link++) {
        int target = parsed.target(room, link);
        if (target != NONE && lastLinkedFrom[target] != room) {
          lastLinkedFrom[target] = room;
          targets[kept++] = target;
        }
      }
      firstLinks[room + 1] = kept;
    }
  }

  @Override
  public int size() {
    return names.size();
  }

  @Override
  public String name(int room) {
    return names.get(room);
  }

  @Override
  public int find(String name) {
    return names.find(name);
  }

  @Override
  public RoomType type(int room) {
    return types[room];
  }

  @Override
  public int start() {
    return start;
  }

  @Override
  public int[] ends() {
    return ends.clone();
  }

  @Override
  public int linkCount(int room) {
    return firstLinks[room + 1] - firstLinks[room];
  }

  @Override
  public int target(int room, int link) {
    return targets[firstLinks[room] + link];
  }

  @Override
  public Optional<RoomPlace> place(int room) {
    return places.length == 0 ? Optional.empty() : Optional.ofNullable(places[room]);
  }
}
