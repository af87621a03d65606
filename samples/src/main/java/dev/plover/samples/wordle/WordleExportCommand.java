package dev.plover.samples.wordle;

import dev.plover.api.Source;
import dev.plover.samples.lc4.toolchain.ExportCommand;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "export",
    description = "Write the game, its operating system and library, and a PennSim script.",
    footer = {
      "%nExample:",
      "  plover wordle export hw6 && cd hw6",
      "  plover lcc Wordle.c",
      "  plover lc4 sim -s WordleScript.txt"
    })
final class WordleExportCommand extends ExportCommand {
  @Override
  protected List<Source> files() {
    return WordleFiles.all();
  }
}
