package dev.plover.rooms.generate;

/** The start room and the end room that a construction settled on. */
record Endpoints(int start, int end) {}
