package dev.plover.script.check;

import java.util.List;

/**
 * One cause of dead ends.
 *
 * @param rooms in how many rooms it can leave the player
 * @param clocks the numbers that count turns, if the cause is that too many go by
 */
record Mistake(DeadEndRoute nearest, int rooms, List<Integer> clocks) {}
