package dev.plover.script.model;

import dev.plover.api.script.Direction;
import java.util.List;

/** An exit to the target room, for a player who holds all the keys. */
public record Door(Direction direction, int target, List<Integer> keys, Position position) {}
