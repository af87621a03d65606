package dev.plover.script.check;

import java.util.function.Supplier;

/**
 * A step that can lead from a state that can be won to one that cannot, but is not lost.
 *
 * @param room where it leaves the player
 * @param route finds a way from the origin that ends with it, which few callers need
 */
record FatalStep(int step, int room, Supplier<Route> route) {}
