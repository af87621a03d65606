package dev.plover.samples.rooms;

import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "solve",
    description =
        "Print the fewest steps, then the rooms from start to end. Exits 1 if none leads there.",
    footer = {"%nExample:", "  plover rooms solve --inputs | plover rooms play"})
final class SolveCommand extends PloverCommand {
  @Mixin DirectoryParameter directory;

  @Option(names = "--inputs", description = "Print only the lines to type into play.")
  boolean inputs;

  @Override
  protected ExitStatus run(Host host) {
    RoomGraph graph = directory.read(host);
    host.report(graph.warnings());
    Optional<List<Room>> path = graph.shortestRoute();
    if (path.isEmpty()) {
      host.out().print(inputs ? "" : "steps: none\n");
      return ExitStatus.NO;
    }
    if (!inputs) {
      host.out().print("steps: " + path.get().size() + "\n" + graph.startRoom().name() + "\n");
    }
    for (Room room : path.get()) {
      host.out().print(room.name() + "\n");
    }
    return ExitStatus.SUCCESS;
  }
}
