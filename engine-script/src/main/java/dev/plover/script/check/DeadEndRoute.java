package dev.plover.script.check;

/** A dead end: the room that the player is left in, and a shortest way there. */
public record DeadEndRoute(int room, Route route) {}
