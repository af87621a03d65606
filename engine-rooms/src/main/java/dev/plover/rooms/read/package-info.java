/** Makes sense of a set of room files: tolerantly to play it, or strictly to mark it. */
package dev.plover.rooms.read;
