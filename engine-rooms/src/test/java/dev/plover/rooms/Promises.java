package dev.plover.rooms;

import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.rooms.RoomType;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/**
 * Generator settings, and a check of all that they promise which shares no code with the engine.
 */
record Promises(int rooms, int min, int max, int distance) {
  RoomGraph generate(long seed) {
    return Rooms.generator()
        .rooms(rooms)
        .links(min, max)
        .minDistance(distance)
        .build()
        .generate(seed);
  }

  boolean areAccepted() {
    try {
      Rooms.generator().rooms(rooms).links(min, max).minDistance(distance).build();
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  void verify(long seed) {
    verify(generate(seed), seed);
  }

  void verify(RoomGraph graph, long seed) {
    require(graph.rooms().size() == rooms, seed, "room count");
    for (Room room : graph.rooms()) {
      Set<Room> neighbors = new HashSet<>(room.connections());
      require(neighbors.size() == room.connections().size(), seed, "no repeated link");
      require(neighbors.size() >= min && neighbors.size() <= max, seed, "link range");
      require(!neighbors.contains(room), seed, "no self link");
      for (Room neighbor : neighbors) {
        require(neighbor.connections().contains(room), seed, "two-way links");
      }
    }
    require(count(graph, RoomType.START_ROOM) == 1, seed, "one start");
    require(count(graph, RoomType.END_ROOM) == 1, seed, "one end");
    Map<Room, Integer> steps = stepsFrom(graph.startRoom());
    require(steps.size() == rooms, seed, "connected");
    int toEnd = steps.get(graph.endRooms().get(0));
    require(toEnd >= distance, seed, "distance");
    require(graph.shortestRoute().orElseThrow().size() == toEnd, seed, "shortest path");
  }

  private static long count(RoomGraph graph, RoomType type) {
    return graph.rooms().stream().filter(room -> room.type() == type).count();
  }

  private static Map<Room, Integer> stepsFrom(Room start) {
    Map<Room, Integer> steps = new HashMap<>(Map.of(start, 0));
    Queue<Room> queue = new ArrayDeque<>(steps.keySet());
    while (!queue.isEmpty()) {
      Room room = queue.remove();
      for (Room next : room.connections()) {
        if (steps.putIfAbsent(next, steps.get(room) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return steps;
  }

  private void require(boolean kept, long seed, String promise) {
    if (!kept) {
      throw new AssertionError(this + " with seed " + seed + " breaks: " + promise);
    }
  }
}
