/**
 * Graphs of named rooms, and the game of finding the way from the start room to an end room.
 *
 * <p>A {@link dev.plover.api.rooms.RoomGraph} comes from a {@link
 * dev.plover.api.rooms.RoomGraphGenerator} or from room files, and starts a {@link
 * dev.plover.api.rooms.RoomGame}.
 *
 * <p>The class {@code dev.plover.rooms.Rooms} is the way in. Hosts implement nothing here.
 */
package dev.plover.api.rooms;
