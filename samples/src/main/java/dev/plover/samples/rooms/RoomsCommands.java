package dev.plover.samples.rooms;

import dev.plover.samples.cli.ParentCommand;
import picocli.CommandLine.Command;

/** The commands under {@code plover rooms}. */
@Command(
    name = "rooms",
    description = "Build, play and check random room graphs.",
    footer = {"%nExample:", "  plover rooms build && plover rooms play"},
    subcommands = {
      BuildCommand.class,
      PlayCommand.class,
      CheckCommand.class,
      SolveCommand.class,
      DrawCommand.class,
      ExportCommand.class
    })
public final class RoomsCommands extends ParentCommand {}
