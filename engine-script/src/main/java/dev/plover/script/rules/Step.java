package dev.plover.script.rules;

import dev.plover.script.model.Door;
import dev.plover.script.model.Game;
import dev.plover.script.model.Use;
import dev.plover.script.model.Way;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Numbers the steps of a game: its ways with even numbers, and its uses with odd ones. */
public final class Step {
  private Step() {}

  public static int of(Way way) {
    return 2 * way.id();
  }

  public static int of(Use use) {
    return 2 * use.id() + 1;
  }

  public static boolean isMove(int step) {
    return (step & 1) == 0;
  }

  public static int wayId(int step) {
    return step >> 1;
  }

  public static Way way(Game game, int step) {
    return game.ways().get(wayId(step));
  }

  public static Use use(Game game, int step) {
    return game.uses().get(step >> 1);
  }

  /** Returns the exit that a move takes from a room, if the room has it. */
  public static @Nullable Door door(Game game, int room, int step) {
    return game.room(room).door(wayId(step));
  }

  /** Returns every step of a game. */
  public static IntStream all(Game game) {
    return IntStream.concat(
        game.ways().stream().mapToInt(Step::of), game.uses().stream().mapToInt(Step::of));
  }

  /** Returns a step's name for hosts and saves, which is made of the script's own names alone. */
  public static String id(Game game, int step) {
    if (isMove(step)) {
      Way way = way(game, step);
      return "go." + (way.room() < 0 ? "" : game.room(way.room()).name() + ".") + way.name();
    }
    Use use = use(game, step);
    String owner = "level";
    if (use.hasItem()) {
      owner = "item." + game.item(use.item()).name();
    } else if (use.room() != Use.NONE) {
      owner = "room." + game.room(use.room()).name();
    }
    return owner + "." + game.actionName(use);
  }
}
