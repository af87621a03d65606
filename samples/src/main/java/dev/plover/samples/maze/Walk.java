package dev.plover.samples.maze;

import static java.util.Objects.requireNonNull;

import dev.plover.api.maze.Briefing;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeGuide;
import dev.plover.api.maze.MazeWalker;
import dev.plover.api.maze.Prompt;
import dev.plover.api.maze.WalkReport;
import dev.plover.maze.Mazes;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * One strategy's walk through one maze, within a budget. The strategy may be a student's, so what
 * it throws, and a step into a wall, end the walk as a result.
 */
final class Walk {
  /** How a walk ended. */
  enum Outcome {
    FOUND,
    NOT_FOUND,
    OUT_OF_BUDGET,
    FAILED
  }

  private final MazeWalker walker;
  private @Nullable MazeGuide guide;
  private @Nullable Throwable failure;
  private long promptsLeft;

  /** The textbook guide begins with a step forward, which it cannot take from a sealed cell. */
  private final boolean cannotBegin;

  Walk(Maze maze, MazeWalker walker, GuideStrategy strategy, long budget) {
    this.walker = walker;
    promptsLeft = budget;
    cannotBegin = strategy.equals(Mazes.textbook()) && waysOut(maze, walker).isEmpty();
    guarded(() -> guide = Mazes.guide(strategy, Briefing.of(maze, walker)));
  }

  static List<Direction> waysOut(Maze maze, MazeWalker walker) {
    return Arrays.stream(Direction.values())
        .filter(way -> maze.isOpen(walker.position(), way))
        .toList();
  }

  boolean isOver() {
    return failure != null || cannotBegin || promptsLeft == 0 || prompt().isEmpty();
  }

  Optional<Prompt> prompt() {
    return guide == null ? Optional.empty() : guide.prompt();
  }

  /** Gives at most so many more prompts. The walk must not be over. */
  void advance(long prompts) {
    long allowed = Math.min(prompts, promptsLeft);
    promptsLeft -= allowed;
    guarded(() -> requireNonNull(guide).lead(walker, allowed));
  }

  private void guarded(Runnable strategyCode) {
    try {
      strategyCode.run();
    } catch (CancellationException interrupted) {
      throw interrupted;
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      failure = e;
    }
  }

  /** Returns the counts so far, which are all zero if the strategy could not begin. */
  WalkReport report() {
    return (guide == null ? Mazes.guide() : guide).report();
  }

  Outcome outcome() {
    if (failure != null) {
      return Outcome.FAILED;
    } else if (!cannotBegin && !report().finished()) {
      return Outcome.OUT_OF_BUDGET;
    }

    return report().found() ? Outcome.FOUND : Outcome.NOT_FOUND;
  }

  /** Returns why the walk failed, with the place in the strategy's own code if it was there. */
  Optional<String> failure() {
    return Optional.ofNullable(failure).map(Walk::describe);
  }

  private static String describe(Throwable failure) {
    return Arrays.stream(failure.getStackTrace())
        .filter(frame -> !frame.getClassName().matches("(java|jdk|com\\.google)\\..*"))
        .findFirst()
        .filter(frame -> !frame.getClassName().startsWith(Mazes.class.getPackageName() + "."))
        .map(frame -> failure + " at " + frame.getFileName() + ":" + frame.getLineNumber())
        .orElseGet(() -> Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
  }
}
