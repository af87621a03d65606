package dev.plover.samples.maze;

import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.export.ExportFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "export",
    description = "Write a maze for a game tool, as JSON, GraphML or a Tiled map.",
    footer = {"%nExample:", "  plover maze export maze.txt -o level.tmj"})
final class ExportCommand extends PloverCommand {
  @Mixin MazeInput input;
  @Mixin ExportFile output;

  @Override
  protected ExitStatus run(Host host) {
    output.checkName();
    output.write(host, input.read(host));
    return ExitStatus.SUCCESS;
  }
}
