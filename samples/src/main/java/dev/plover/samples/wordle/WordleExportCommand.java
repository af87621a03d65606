package dev.plover.samples.wordle;

import dev.plover.api.Source;
import dev.plover.samples.lc4.toolchain.ExportCommand;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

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
  @Option(
      names = "--homework",
      description = "Write skeleton/, solution/ and tests.yaml, for 'plover lc4 grade'.")
  boolean homework;

  @Override
  protected List<Source> files() {
    return homework ? Homework.files() : WordleFiles.all();
  }
}
