package dev.plover.script.generate;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.plover.api.support.Excerpt.quote;

import com.google.common.primitives.Ints;
import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.Maze;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomType;
import dev.plover.api.support.IntList;
import dev.plover.api.support.Interrupts;
import dev.plover.script.model.Game;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The part of a host's level that can be reached from its start. Rooms are numbered by
 * breadth-first search, so the start is 0 and the first goal that is met is the nearest.
 */
final class Level {
  static final int MAX_ROOMS = 100_000;

  private static final Set<String> RESERVED =
      Set.of("level", "room", "item", "action", "if", "else", "print", Game.START_ROOM);
  private static final Pattern NOT_IN_ID = Pattern.compile("[^A-Za-z0-9_]+");

  /**
   * One room.
   *
   * @param name empty for a maze's cell, which has none of its own
   */
  record Site(String id, Optional<String> name, Optional<Cell> place, List<Integer> targets) {}

  private final List<Site> sites = new ArrayList<>();
  private final Set<String> ids = new HashSet<>(RESERVED);
  private int goal = -1;

  private Level() {}

  static Level of(RoomGraph graph) {
    Level level = new Level();
    level.explore(
        graph.startRoom(),
        room -> room.connections().stream().filter(next -> !next.equals(room)).toList(),
        room -> room.type() == RoomType.END_ROOM,
        (room, targets) ->
            new Site(
                level.idFor(room.name()),
                Optional.of(room.name()),
                room.place().map(place -> new Cell(place.row(), place.column())),
                targets));
    level.refuseDeadEnds();
    return level;
  }

  static Level of(Maze maze) {
    checkArgument(maze.start().isPresent(), "the maze has no start");
    Level level = new Level();
    level.explore(
        maze.start().get(),
        cell ->
            Arrays.stream(Direction.values())
                .filter(side -> maze.isOpen(cell, side))
                .map(cell::neighbor)
                .toList(),
        maze.goals()::contains,
        (cell, targets) ->
            new Site(
                "cell_" + cell.row() + "_" + cell.column(),
                Optional.empty(),
                Optional.of(cell),
                targets));
    return level;
  }

  private <T> void explore(
      T start,
      Function<T, List<T>> links,
      Predicate<T> isGoal,
      BiFunction<T, List<Integer>, Site> site) {
    List<T> queue = new ArrayList<>(List.of(start));
    Map<T, Integer> numbers = new HashMap<>(Map.of(start, 0));
    for (int room = 0; room < queue.size(); room++) {
      Interrupts.check();
      T here = queue.get(room);
      List<Integer> targets = new ArrayList<>();
      for (T next : links.apply(here)) {
        Integer known = numbers.putIfAbsent(next, queue.size());
        targets.add(known == null ? queue.size() : known);
        if (known == null) {
          queue.add(next);
        }
      }
      checkArgument(
          queue.size() <= MAX_ROOMS, "the level is over the limit of 100,000 rooms for a game");
      sites.add(site.apply(here, Ints.asList(Ints.toArray(targets))));
      if (goal < 0 && isGoal.test(here)) {
        goal = room;
      }
    }
    checkArgument(goal >= 0, "the level cannot be won: no way leads from its start to an end");
  }

  /** Keeps a name that the language allows, and otherwise makes one like it. */
  private String idFor(String name) {
    String plain = NOT_IN_ID.matcher(name).replaceAll("_");
    String id = Character.isDigit(plain.charAt(0)) ? "_" + plain : plain;
    for (int suffix = sites.size(); !ids.add(id); suffix++) {
      id = "room_" + suffix;
    }
    return id;
  }

  /** Searches backward from the goal, since a one-way link can lead where there is no way out. */
  private void refuseDeadEnds() {
    List<IntList> sources = Stream.generate(IntList::new).limit(size()).toList();
    for (int room = 0; room < size(); room++) {
      Interrupts.check();
      for (int target : targets(room)) {
        sources.get(target).add(room);
      }
    }
    BitSet leadsToGoal = new BitSet();
    IntList pending = new IntList();
    leadsToGoal.set(goal);
    pending.add(goal);
    while (!pending.isEmpty()) {
      for (int source : sources.get(pending.removeLast()).toArray()) {
        if (!leadsToGoal.get(source)) {
          leadsToGoal.set(source);
          pending.add(source);
        }
      }
    }
    int deadEnd = leadsToGoal.nextClearBit(0);
    if (deadEnd < size()) {
      throw new IllegalArgumentException(
          "the level has a dead end: no way leads from "
              + quote(site(deadEnd).name().orElseThrow())
              + " to "
              + quote(site(goal).name().orElseThrow())
              + "; give it a link back");
    }
  }

  int size() {
    return sites.size();
  }

  int goal() {
    return goal;
  }

  Site site(int room) {
    return sites.get(room);
  }

  List<Integer> targets(int room) {
    return site(room).targets();
  }
}
