package dev.plover.samples.maze;

import dev.plover.api.maze.Direction;
import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeGuide;
import dev.plover.api.maze.MazeWalker;
import dev.plover.api.maze.Question;
import dev.plover.api.maze.WalkReport;
import dev.plover.maze.Mazes;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.UsageException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "walk",
    description = "Have the guide lead a simulated walker, and count the questions and steps.",
    footer = {"%nExample:", "  plover maze walk maze.txt --strategy mapping --watch"})
final class WalkCommand extends PloverCommand {
  private static final int PROMPTS_PER_REPORT = 1 << 20;

  @Mixin MazeInput input;

  @Option(
      names = "--strategy",
      paramLabel = "S",
      converter = Converters.ToStrategy.class,
      description = "textbook (the default) or mapping.")
  GuideStrategy strategy = Mazes.textbook();

  @Option(
      names = "--facing",
      paramLabel = "DIR",
      converter = Converters.ToDirection.class,
      description = "north, east, south or west. Default: the first of these that is open.")
  @Nullable Direction facing;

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
    Maze maze = input.readWithStart(host);
    if (maze.goals().isEmpty()) {
      host.note("there is no tapestry; place one with --goal ROW,COL");
    }
    MazeWalker walker = facing == null ? Mazes.walker(maze) : Mazes.walker(maze, facing);
    WalkReport report = walk(host, maze, walker, Mazes.guide(strategy));
    host.out().print("found: " + (report.found() ? "yes" : "no") + "\n");
    host.out().print("questions: " + report.questions() + "\n");
    host.out().print("steps: " + report.steps() + "\n");
    if (!report.found() && strategy.equals(Mazes.textbook()) && waysOut(maze, walker).size() > 1) {
      host.note("textbook tries one way out of the entrance; --strategy mapping tries them all");
    }
    return report.found() ? ExitStatus.SUCCESS : ExitStatus.NO;
  }

  private WalkReport walk(Host host, Maze maze, MazeWalker walker, MazeGuide guide) {
    if (strategy.equals(Mazes.textbook()) && walker.answer(Question.FACING_WALL)) {
      refuseUnlessWalledIn(maze, walker);
      host.note("the start is walled in, so the walk cannot begin");
      return guide.report();
    }
    if (watch && host.isTerminal()) {
      return WalkAnimation.play(host, maze, walker, guide, speed);
    }
    try (Progress progress = new Progress(host, "Walking")) {
      for (long prompts = 1; guide.step(walker); prompts++) {
        if (prompts % PROMPTS_PER_REPORT == 0) {
          progress.begin("Walking, " + guide.report().steps() + " steps");
        }
      }
    }
    return guide.report();
  }

  private static List<Direction> waysOut(Maze maze, MazeWalker walker) {
    return Arrays.stream(Direction.values())
        .filter(direction -> maze.isOpen(walker.position(), direction))
        .toList();
  }

  private static void refuseUnlessWalledIn(Maze maze, MazeWalker walker) {
    List<Direction> open = waysOut(maze, walker);
    if (!open.isEmpty()) {
      throw new UsageException(
          "the textbook guide begins with a step forward, but there is a wall to the "
              + Converters.nameOf(walker.facing())
              + " of "
              + walker.position()
              + "; use --facing "
              + Converters.nameOf(open.get(0))
              + " or --strategy mapping");
    }
  }
}
