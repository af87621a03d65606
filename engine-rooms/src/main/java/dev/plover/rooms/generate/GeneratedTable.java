package dev.plover.rooms.generate;

import dev.plover.api.rooms.RoomPlace;
import dev.plover.api.rooms.RoomType;
import dev.plover.rooms.graph.RoomTable;
import java.util.Optional;

/** A finished {@link Adjacency}. Names are worked out from a key when asked for, not stored. */
final class GeneratedTable implements RoomTable {
  private final Adjacency links;
  private final int start;
  private final int end;
  private final NameList names;
  private final int key;

  GeneratedTable(Adjacency links, int start, int end, NameList names, int key) {
    this.links = links;
    this.start = start;
    this.end = end;
    this.names = names;
    this.key = key;
  }

  @Override
  public int size() {
    return links.rooms();
  }

  @Override
  public String name(int room) {
    return new RoomNamer(names, size(), key).name(room);
  }

  @Override
  public int find(String name) {
    return new RoomNamer(names, size(), key).find(name);
  }

  @Override
  public RoomType type(int room) {
    if (room == start) {
      return RoomType.START_ROOM;
    }
    return room == end ? RoomType.END_ROOM : RoomType.MID_ROOM;
  }

  @Override
  public int start() {
    return start;
  }

  @Override
  public int[] ends() {
    return new int[] {end};
  }

  @Override
  public int linkCount(int room) {
    return links.count(room);
  }

  /** Rotates each room's list, or always taking the first connection would follow the ring. */
  @Override
  public int target(int room, int link) {
    int count = links.count(room);
    long fraction = (((long) key + room) * 0x9E3779B97F4A7C15L) >>> Integer.SIZE;
    int slot = link + (int) ((fraction * count) >>> Integer.SIZE);
    return links.get(room, slot < count ? slot : slot - count);
  }

  @Override
  public Optional<RoomPlace> place(int room) {
    return links.place(room);
  }
}
