package dev.plover.samples.lc4.toolchain;

import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "dis",
    description = "Print source that assembles back to an object file's memory image.",
    footer = {"%nExample:", "  plover lc4 dis game.obj > game-listing.asm"})
public final class DisassembleCommand extends PloverCommand {
  @Parameters(paramLabel = "FILE.obj", description = "The object file.")
  Path file = Path.of("");

  @Override
  protected ExitStatus run(Host host) {
    Program program = ProgramFiles.readObject(host, file);
    host.report(program.warnings());
    host.out().print(Lc4.disassemble(program));
    return ExitStatus.SUCCESS;
  }
}
