package dev.plover.rooms;

/** The way into the Rooms engine. */
public final class Rooms {
  private Rooms() {}
}
