/** Makes sense of a set of room files: tolerantly to play it, or strictly to check it. */
package dev.plover.rooms.read;
