package dev.plover.samples.rooms;

import dev.plover.api.rooms.Room;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "draw",
    description = "Draw the rooms and a shortest route through them.",
    footer = {"%nExample:", "  plover rooms draw -o rooms.svg"})
final class DrawCommand extends PloverCommand {
  @Mixin DirectoryParameter directory;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The picture to write: .svg, or .dot or .gv for Graphviz.")
  Path output;

  @Option(names = "--no-route", description = "Leave the route out.")
  boolean noRoute;

  @Override
  protected ExitStatus run(Host host) {
    String name = output.toString().toLowerCase(Locale.ROOT);
    boolean svg = name.endsWith(".svg");
    if (!svg && !name.endsWith(".dot") && !name.endsWith(".gv")) {
      throw new UsageException("the picture's name must end in .svg, .dot or .gv: " + output);
    }
    RoomGraph graph = directory.read(host);
    host.report(graph.warnings());
    try (Progress progress = new Progress(host, "Drawing")) {
      List<Room> route = noRoute ? List.of() : graph.shortestPath().orElse(List.of());
      String picture = svg ? graph.toSvg(route) : graph.toDot(route);
      progress.begin("Writing");
      host.files().write(output, picture);
    }
    return ExitStatus.SUCCESS;
  }
}
