package dev.plover.samples.maze;

import dev.plover.samples.cli.ParentCommand;
import picocli.CommandLine.Command;

/** The commands under {@code plover maze}. */
@Command(
    name = "maze",
    description = "Generate, solve and be guided through mazes.",
    footer = {"%nExample:", "  plover maze generate --size 12x8"},
    subcommands = {
      GuideCommand.class,
      GenerateCommand.class,
      SolveCommand.class,
      WalkCommand.class,
      CompareCommand.class,
      DrawCommand.class,
      ConvertCommand.class,
      ExportCommand.class
    })
public final class MazeCommands extends ParentCommand {}
