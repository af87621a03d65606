/** The entry class of the Rooms engine, {@link dev.plover.rooms.Rooms}. */
package dev.plover.rooms;
