package dev.plover.rooms.graph;

import static dev.plover.rooms.graph.RoomTable.NONE;

import dev.plover.api.rooms.RoomType;
import dev.plover.api.support.Interrupts;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Breadth-first search, in O(rooms + links) time. It follows links in the direction, and the order,
 * they are written.
 */
public final class BreadthFirstSearch {
  private final int[] cameFrom;
  private final int goal;

  private BreadthFirstSearch(RoomTable table, int from, IntPredicate isGoal) {
    cameFrom = new int[table.size()];
    Arrays.fill(cameFrom, NONE);
    cameFrom[from] = from;
    int[] queue = new int[table.size()];
    queue[0] = from;
    int head = 0;
    int tail = 1;
    while (head < tail && !isGoal.test(queue[head])) {
      Interrupts.check();
      int room = queue[head++];
      for (int link = 0; link < table.linkCount(room); link++) {
        int next = table.target(room, link);
        if (cameFrom[next] == NONE) {
          cameFrom[next] = room;
          queue[tail++] = next;
        }
      }
    }
    goal = head < tail ? queue[head] : NONE;
  }

  /** Returns the rooms entered on a shortest way to the nearest end room. */
  public static Optional<int[]> pathToEnd(RoomTable table, int from) {
    BreadthFirstSearch search =
        new BreadthFirstSearch(table, from, room -> table.type(room) == RoomType.END_ROOM);
    return search.goal == NONE ? Optional.empty() : Optional.of(search.pathFrom(from));
  }

  /** Returns the test of whether a room can be reached from the given one. */
  public static IntPredicate reachableFrom(RoomTable table, int from) {
    int[] cameFrom = new BreadthFirstSearch(table, from, room -> false).cameFrom;
    return room -> cameFrom[room] != NONE;
  }

  private int[] pathFrom(int from) {
    int steps = 0;
    for (int room = goal; room != from; room = cameFrom[room]) {
      steps++;
    }
    int[] path = new int[steps];
    for (int room = goal; room != from; room = cameFrom[room]) {
      path[--steps] = room;
    }
    return path;
  }
}
