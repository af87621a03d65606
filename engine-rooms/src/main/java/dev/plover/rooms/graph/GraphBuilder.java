package dev.plover.rooms.graph;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.plover.api.support.Excerpt.quote;

import com.google.common.primitives.Ints;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomPlace;
import dev.plover.api.rooms.RoomType;
import dev.plover.rooms.format.RoomFileWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Collects a host's rooms and links, and checks each where it is passed. */
public final class GraphBuilder implements RoomGraph.Builder {
  private static final TableGraph.Origin ORIGIN =
      new TableGraph.Origin("built rooms", List.of(), List.of());

  private record Draft(String name, Optional<RoomPlace> place, Set<Integer> targets) {}

  private final List<Draft> drafts = new ArrayList<>();
  private final Map<String, Integer> indexes = new HashMap<>();
  private final BitSet ends = new BitSet();
  private int start = RoomTable.NONE;

  @Override
  public GraphBuilder room(String name) {
    return add(name, Optional.empty());
  }

  @Override
  public GraphBuilder room(String name, RoomPlace place) {
    return add(name, Optional.of(place));
  }

  private GraphBuilder add(String name, Optional<RoomPlace> place) {
    RoomFileWriter.checkName(name);
    checkArgument(
        drafts.size() < GraphRules.ROOM_LIMIT, "the rooms are over the limit of 10 million");
    checkArgument(
        indexes.putIfAbsent(name, drafts.size()) == null, "there is already a room '%s'", name);
    drafts.add(new Draft(name, place, new LinkedHashSet<>()));
    return this;
  }

  @Override
  public GraphBuilder link(String one, String other) {
    return oneWayLink(one, other).oneWayLink(other, one);
  }

  @Override
  public GraphBuilder oneWayLink(String from, String to) {
    checkArgument(!from.equals(to), "the room '%s' cannot link to itself", from);
    drafts.get(indexOf(from)).targets().add(indexOf(to));
    return this;
  }

  @Override
  public GraphBuilder start(String name) {
    start = indexOf(name);
    return this;
  }

  @Override
  public GraphBuilder end(String name) {
    ends.set(indexOf(name));
    return this;
  }

  @Override
  public RoomGraph build() {
    checkArgument(start != RoomTable.NONE, "there is no start room; set one with start");
    checkArgument(!ends.isEmpty(), "there is no end room; add one with end");
    String startName = drafts.get(start).name();
    checkArgument(!ends.get(start), "the room '%s' cannot be both the start and an end", startName);
    RoomTable table = new BuiltTable(this);
    checkArgument(
        BreadthFirstSearch.pathToEnd(table, start).isPresent(),
        "no links lead from the start, '%s', to an end",
        startName);
    if (drafts.stream().anyMatch(draft -> draft.place().isPresent())) {
      Optional<String> conflict = GridRules.conflict(table);
      checkArgument(conflict.isEmpty(), "%s", conflict.orElse(""));
    }
    return new TableGraph(table, ORIGIN);
  }

  private int indexOf(String name) {
    Integer index = indexes.get(name);
    if (index == null) {
      throw new IllegalArgumentException(
          "there is no room " + quote(name) + "; add it first with room");
    }
    return index;
  }

  /** A copy of a builder's content, which later changes to the builder leave alone. */
  private static final class BuiltTable implements RoomTable {
    private final List<String> names;
    private final List<Optional<RoomPlace>> places;
    private final int[][] targets;
    private final Map<String, Integer> indexes;
    private final BitSet ends;
    private final int start;

    BuiltTable(GraphBuilder builder) {
      names = builder.drafts.stream().map(Draft::name).toList();
      places = builder.drafts.stream().map(Draft::place).toList();
      targets =
          builder.drafts.stream().map(draft -> Ints.toArray(draft.targets())).toArray(int[][]::new);
      indexes = new HashMap<>(builder.indexes);
      ends = (BitSet) builder.ends.clone();
      start = builder.start;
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
      return indexes.getOrDefault(name, NONE);
    }

    @Override
    public RoomType type(int room) {
      if (room == start) {
        return RoomType.START_ROOM;
      }
      return ends.get(room) ? RoomType.END_ROOM : RoomType.MID_ROOM;
    }

    @Override
    public int start() {
      return start;
    }

    @Override
    public int[] ends() {
      return ends.stream().toArray();
    }

    @Override
    public int linkCount(int room) {
      return targets[room].length;
    }

    @Override
    public int target(int room, int link) {
      return targets[room][link];
    }

    @Override
    public Optional<RoomPlace> place(int room) {
      return places.get(room);
    }
  }
}
