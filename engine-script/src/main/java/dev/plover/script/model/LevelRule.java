package dev.plover.script.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a script says of the game as a whole.
 *
 * @param inventory what the player starts with
 * @param turn the block that runs after every step
 */
public record LevelRule(
    String name,
    @Nullable Text title,
    @Nullable Text opening,
    int startRoom,
    List<Integer> inventory,
    Behavior behavior,
    int turn,
    Position position) {}
