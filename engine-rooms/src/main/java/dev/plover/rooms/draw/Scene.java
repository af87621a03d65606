package dev.plover.rooms.draw;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Interrupts;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a picture shows in either format: the rooms, one line for each link, and the colors. */
public final class Scene {
  static final String INK = "#263238";
  static final String LINK_COLOR = "#90a4ae";
  static final String ROUTE_COLOR = "#e65100";

  /** A longer picture, with its copies, would not fit a heap of 512 MB. */
  static final int MAX_MEBIBYTES = 128;

  private static final int ROOM_LIMIT = 100_000;
  private static final int CONNECTION_LIMIT = 1_000_000;

  /** A link, or a pair of links that lead both ways. */
  record Line(Room from, Room to, boolean oneWay, boolean onRoute) {}

  private record Link(Room from, Room to) {
    Link reversed() {
      return new Link(to, from);
    }

    /** The generated hash would give thousands of links between nearby rooms the same value. */
    @Override
    public int hashCode() {
      return from.index() * 0x9E3779B9 + to.index();
    }
  }

  private final String name;
  private final RoomGraph graph;
  private final List<Line> lines = new ArrayList<>();

  /** Prepares a graph, which diagnostics call by the given name, with a walk from its start. */
  public Scene(String name, RoomGraph graph, List<Room> route) {
    this.name = name;
    this.graph = graph;
    requireDrawable(name, graph.rooms());
    Set<Link> links = new LinkedHashSet<>();
    for (Room room : graph.rooms()) {
      Interrupts.check();
      room.connections().forEach(next -> links.add(new Link(room, next)));
    }
    Set<Link> walked = new LinkedHashSet<>();
    Room here = graph.startRoom();
    for (Room next : route) {
      Link step = new Link(here, next);
      checkArgument(
          links.contains(step),
          "the route goes from %s to %s, but no link does",
          here.name(),
          next.name());
      walked.add(step);
      here = next;
    }
    for (Link link : links) {
      Interrupts.check();
      boolean oneWay = link.from().equals(link.to()) || !links.contains(link.reversed());
      if (oneWay || link.from().index() < link.to().index()) {
        boolean onRoute = walked.contains(link) || walked.contains(link.reversed());
        lines.add(new Line(link.from(), link.to(), oneWay, onRoute));
      }
    }
  }

  String name() {
    return name;
  }

  RoomGraph graph() {
    return graph;
  }

  boolean isOnGrid() {
    return graph.startRoom().place().isPresent();
  }

  List<Line> lines() {
    return lines;
  }

  static String fill(Room room) {
    return switch (room.type()) {
      case START_ROOM -> "#c8e6c9";
      case MID_ROOM -> "#eceff1";
      case END_ROOM -> "#ffe082";
    };
  }

  /** Returns the word that marks a room for those who cannot see its color, or "". */
  static String caption(Room room) {
    return switch (room.type()) {
      case START_ROOM -> "start";
      case MID_ROOM -> "";
      case END_ROOM -> "end";
    };
  }

  private static void requireDrawable(String name, List<Room> rooms) {
    if (rooms.size() > ROOM_LIMIT
        || rooms.stream().mapToLong(room -> room.connections().size()).sum() > CONNECTION_LIMIT) {
      throw CommonCode.TOO_LARGE.exception(
          name, "over the limit for a drawing of 100,000 rooms and 1,000,000 connections");
    }
  }
}
