package dev.plover.rooms.read;

import dev.plover.api.rooms.RoomType;
import dev.plover.rooms.graph.IntList;
import dev.plover.rooms.graph.RoomTable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The graph that a {@link Roster} describes, less repeated links and links to missing rooms. */
final class ListedTable implements RoomTable {
  private final List<String> names;
  private final Map<String, Integer> byName = new HashMap<>();
  private final RoomType[] types;
  private final int start;
  private final int[] ends;
  private final int[] firstLinks;
  private final int[] targets;

  ListedTable(Roster roster, int start) {
    this.start = start;
    names = List.copyOf(roster.names());
    ends = roster.roomsOfType(RoomType.END_ROOM);
    types = new RoomType[roster.size()];
    firstLinks = new int[roster.size() + 1];
    IntList kept = new IntList();
    int[] lastLinkedFrom = new int[roster.size()];
    Arrays.fill(lastLinkedFrom, NONE);
    for (int room = 0; room < roster.size(); room++) {
      byName.put(names.get(room), room);
      types[room] = roster.type(room);
      for (int link = 0; link < roster.linkCount(room); link++) {
        int target = roster.target(room, link);
        if (target != NONE && lastLinkedFrom[target] != room) {
          lastLinkedFrom[target] = room;
          kept.add(target);
        }
      }
      firstLinks[room + 1] = kept.size();
    }
    targets = kept.toArray();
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
    return byName.getOrDefault(name, NONE);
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
