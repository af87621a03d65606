package dev.plover.samples.maze;

import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "convert",
    description = "Write a maze in another format.",
    footer = {"%nExample:", "  plover maze convert maze.txt --format grid"})
final class ConvertCommand extends PloverCommand {
  @Mixin MazeInput input;
  @Mixin MazeOutput output;

  @Override
  protected ExitStatus run(Host host) {
    output.write(host, input.read(host));
    return ExitStatus.SUCCESS;
  }
}
