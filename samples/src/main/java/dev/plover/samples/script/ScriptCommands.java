package dev.plover.samples.script;

import dev.plover.samples.cli.ParentCommand;
import picocli.CommandLine.Command;

/** The commands under {@code plover script}. */
@Command(
    name = "script",
    description = "Play, check and solve game scripts.",
    footer = {"%nExample:", "  plover script play castle.txt"},
    subcommands = {})
public final class ScriptCommands extends ParentCommand {}
