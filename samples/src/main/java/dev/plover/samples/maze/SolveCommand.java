package dev.plover.samples.maze;

import dev.plover.api.maze.Cell;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.Route;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "solve",
    description = "Print the length of a shortest route to a goal, then its cells as ROW,COL.",
    footer = {"%nExample:", "  plover maze solve maze.txt --start 0,0 --goal 16,30"})
final class SolveCommand extends PloverCommand {
  @Mixin MazeInput input;

  @Override
  protected ExitStatus run(Host host) {
    Maze maze = input.readWithEnds(host);
    Optional<Route> route = MazeInput.solve(host, maze);
    if (route.isEmpty()) {
      host.out().print("steps: none\n");
      return ExitStatus.NO;
    }
    host.out().print("steps: " + route.get().steps() + "\n");
    for (Cell cell : route.get().cells()) {
      host.out().print(cell + "\n");
    }
    return ExitStatus.SUCCESS;
  }
}
