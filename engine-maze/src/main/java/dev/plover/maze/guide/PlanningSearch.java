package dev.plover.maze.guide;

import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.Instruction;
import dev.plover.api.maze.Prompt;
import dev.plover.maze.grid.Sides;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;

/** A search that decides on a few prompts at a time. A question is always the last of them. */
abstract class PlanningSearch implements GuideStrategy.Search {
  private final Queue<Prompt> planned = new ArrayDeque<>();

  @Override
  public final Optional<Prompt> next() {
    if (planned.isEmpty()) {
      plan();
    }
    return Optional.ofNullable(planned.poll());
  }

  /** Says what comes next, once all that was planned has been said. Says nothing at the end. */
  abstract void plan();

  final void say(Prompt prompt) {
    planned.add(prompt);
  }

  /** Says the one turn, if any, that takes a walker from facing one side to another. */
  final void sayTurn(int from, int to) {
    if (to == Sides.turn(from, -1)) {
      say(Instruction.TURN_LEFT);
    } else if (to == Sides.turn(from, 1)) {
      say(Instruction.TURN_RIGHT);
    } else if (to != from) {
      say(Instruction.TURN_AROUND);
    }
  }
}
