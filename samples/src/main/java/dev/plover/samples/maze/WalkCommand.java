package dev.plover.samples.maze;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Direction;
import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeWalker;
import dev.plover.api.maze.WalkReport;
import dev.plover.maze.Mazes;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.UsageException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "walk",
    description = "Have the guide lead a simulated walker, and count the questions and steps.",
    footer = {"%nExample:", "  plover maze walk maze.txt --strategy mapping --watch"})
final class WalkCommand extends PloverCommand {
  private static final int PROMPTS_PER_REPORT = 1 << 16;

  @Mixin MazeInput input;

  @Option(
      names = "--strategy",
      paramLabel = "S",
      description =
          "textbook (the default), mapping, wall-follower, flood-fill, or the name of a class.")
  String strategyName = "textbook";

  @Mixin StrategyLoader strategies;
  @Mixin WalkOptions options;

  @Option(names = "--trail", description = "Also print the way out and the way back, cell by cell.")
  boolean trail;

  @Option(names = "--watch", description = "Animate the walk, if this is a terminal.")
  boolean watch;

  @Option(
      names = "--speed",
      paramLabel = "N",
      description = "Moves and turns a second for --watch. Default: 40.")
  int speed = 40;

  @Override
  protected ExitStatus run(Host host) {
    if (speed < 1) {
      throw new UsageException("--speed must be at least 1, but got " + speed);
    }
    GuideStrategy strategy = strategies.load(host, strategyName);
    Maze maze = input.readWithStart(host);
    if (maze.goals().isEmpty()) {
      host.note("there is no tapestry; place one with --goal ROW,COL");
    }
    MazeWalker walker = options.walker(maze);
    boolean textbook = strategy.equals(Mazes.textbook());
    List<Direction> waysOut = Walk.waysOut(maze, walker);
    if (textbook) {
      checkFirstStep(host, walker, waysOut);
    }
    Walk walk = new Walk(maze, walker, strategy, options.budget(maze));
    if (watch && host.isTerminal() && !walk.isOver()) {
      WalkAnimation.play(host, new WalkView(maze, walker), walk, speed);
    }
    finish(host, walk);
    print(host, walk.report());
    return switch (walk.outcome()) {
      case FOUND -> ExitStatus.SUCCESS;
      case NOT_FOUND -> {
        if (textbook && waysOut.size() > 1) {
          host.note(
              "textbook tries one way out of the entrance; --strategy mapping tries them all");
        }
        yield ExitStatus.NO;
      }
      case OUT_OF_BUDGET -> {
        host.note(
            "the walk had not ended after "
                + options.budget(maze)
                + " prompts; --budget allows more");
        yield ExitStatus.BUDGET_SPENT;
      }
      case FAILED -> {
        host.error(StrategyLoader.labelOf(strategy) + " failed: " + walk.failure().orElseThrow());
        yield ExitStatus.FAULT;
      }
    };
  }

  private static void finish(Host host, Walk walk) {
    try (Progress progress = new Progress(host, "Walking")) {
      while (!walk.isOver()) {
        walk.advance(PROMPTS_PER_REPORT);
        progress.begin("Walking, " + walk.report().steps() + " steps");
      }
    }
  }

  private void print(Host host, WalkReport report) {
    host.out().print("found: " + (report.found() ? "yes" : "no") + "\n");
    host.out().print("questions: " + report.questions() + "\n");
    host.out().print("steps: " + report.steps() + "\n");
    if (trail) {
      host.out().print("out: " + report.stepsOut() + "\n");
      long step = 0;
      for (Cell cell : report.trail().cells()) {
        host.out().print(cell + "\n");
        if (step++ == report.stepsOut()) {
          host.out().print("back: " + report.stepsBack() + "\n");
        }
      }
    }
  }

  private static void checkFirstStep(Host host, MazeWalker walker, List<Direction> waysOut) {
    if (waysOut.isEmpty()) {
      host.note("the start is walled in, so the walk cannot begin");
    } else if (!waysOut.contains(walker.facing())) {
      throw new UsageException(
          "the textbook guide begins with a step forward, but there is a wall to the "
              + Converters.nameOf(walker.facing())
              + " of "
              + walker.position()
              + "; use --facing "
              + Converters.nameOf(waysOut.get(0))
              + " or --strategy mapping");
    }
  }
}
