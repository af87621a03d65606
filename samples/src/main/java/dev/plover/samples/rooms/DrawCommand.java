package dev.plover.samples.rooms;

import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.GraphPicture;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.Progress;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "draw",
    description = "Draw the rooms and a shortest route through them.",
    footer = {"%nExample:", "  plover rooms draw -o rooms.svg"})
final class DrawCommand extends PloverCommand {
  @Mixin DirectoryParameter directory;

  @Mixin GraphPicture output;

  @Option(names = "--no-route", description = "Leave the route out.")
  boolean noRoute;

  @Override
  protected ExitStatus run(Host host) {
    boolean svg = output.isSvg();
    RoomGraph graph = directory.read(host);
    host.report(graph.warnings());
    try (Progress progress = new Progress(host, "Drawing")) {
      List<Room> route = noRoute ? List.of() : graph.shortestRoute().orElse(List.of());
      String picture = svg ? graph.toSvg(route) : graph.toDot(route);
      progress.begin("Writing");
      output.write(host, picture);
    }
    return ExitStatus.SUCCESS;
  }
}
