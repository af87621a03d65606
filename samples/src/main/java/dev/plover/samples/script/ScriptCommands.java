package dev.plover.samples.script;

import dev.plover.samples.cli.ParentCommand;
import picocli.CommandLine.Command;

/** The commands under {@code plover script}. */
@Command(
    name = "script",
    description = "Play, check, solve, draw, translate and generate game scripts.",
    footer = {"%nExample:", "  plover script play samples/games/lighthouse.txt"},
    subcommands = {
      PlayCommand.class,
      CheckCommand.class,
      SolveCommand.class,
      DrawCommand.class,
      ExtractCommand.class,
      GenerateCommand.class
    })
public final class ScriptCommands extends ParentCommand {}
