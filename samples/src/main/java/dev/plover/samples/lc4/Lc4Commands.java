package dev.plover.samples.lc4;

import dev.plover.samples.cli.ParentCommand;
import dev.plover.samples.lc4.grade.GradeCommand;
import dev.plover.samples.lc4.run.RunCommand;
import dev.plover.samples.lc4.sim.SimCommand;
import dev.plover.samples.lc4.toolchain.AssembleCommand;
import dev.plover.samples.lc4.toolchain.CompileCommand;
import dev.plover.samples.lc4.toolchain.DisassembleCommand;
import dev.plover.samples.lc4.toolchain.LibraryCommand;
import picocli.CommandLine.Command;

/** The commands under {@code plover lc4}. */
@Command(
    name = "lc4",
    description = "Compile, assemble, run, debug and grade LC4 programs.",
    footer = {"%nExample:", "  plover lc4 run hello.c"},
    subcommands = {
      RunCommand.class,
      SimCommand.class,
      GradeCommand.class,
      CompileCommand.class,
      AssembleCommand.class,
      DisassembleCommand.class,
      LibraryCommand.class
    })
public final class Lc4Commands extends ParentCommand {}
