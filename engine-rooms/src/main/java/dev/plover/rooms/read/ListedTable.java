package dev.plover.rooms.read;

import dev.plover.api.rooms.RoomType;
import dev.plover.rooms.graph.RoomTable;
import java.util.Arrays;

/** The graph that a {@link Roster} describes, less repeated links and links to missing rooms. */
final class ListedTable implements RoomTable {
  private final Register names;
  private final RoomType[] types;
  private final int start;
  private final int[] ends;
  private final int[] firstLinks;
  private final int[] targets;

  ListedTable(Roster roster, int start) {
    this.start = start;
    names = roster.names();
    ends = roster.roomsOfType(RoomType.END_ROOM);
    types = new RoomType[roster.size()];
    firstLinks = new int[roster.size() + 1];
    targets = new int[roster.totalLinks()];
    int kept = 0;
    int[] lastLinkedFrom = new int[roster.size()];
    Arrays.fill(lastLinkedFrom, NONE);
    for (int room = 0; room < roster.size(); room++) {

      types[room] = roster.type(room);
      for (int link = 0; link < roster.linkCount(room); link++) {
        int target = roster.target(room, link);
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
}
