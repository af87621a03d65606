package dev.plover.script.rules;

import dev.plover.api.script.Direction;
import dev.plover.script.model.Game;
import dev.plover.script.model.Use;
import java.util.List;

/** Numbers the steps of a game: the four directions, then its uses. Saves hold these numbers. */
public final class Step {
  private static final List<Direction> DIRECTIONS = List.of(Direction.values());
  private static final int FIRST_USE = 4;

  private Step() {}

  public static int of(Direction direction) {
    return switch (direction) {
      case NORTH -> 0;
      case SOUTH -> 1;
      case EAST -> 2;
      case WEST -> 3;
    };
  }

  public static int of(Use use) {
    return FIRST_USE + use.id();
  }

  public static int count(Game game) {
    return FIRST_USE + game.uses().size();
  }

  public static boolean isMove(int step) {
    return step < FIRST_USE;
  }

  public static Direction direction(int step) {
    return DIRECTIONS.get(step);
  }

  public static Use use(Game game, int step) {
    return game.uses().get(step - FIRST_USE);
  }
}
