package dev.plover.samples.rooms;

import dev.plover.api.rooms.RoomGraph;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.export.ExportFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "export",
    description = "Write the rooms for a game tool, as JSON, GraphML or a Tiled map.",
    footer = {
      "%nExample:",
      "  plover rooms build --grid --rooms 30 && plover rooms export -o level.tmj"
    })
final class ExportCommand extends PloverCommand {
  @Mixin DirectoryParameter directory;
  @Mixin ExportFile output;

  @Override
  protected ExitStatus run(Host host) {
    output.checkName();
    RoomGraph graph = directory.read(host);
    host.report(graph.warnings());
    output.write(host, graph);
    return ExitStatus.SUCCESS;
  }
}
