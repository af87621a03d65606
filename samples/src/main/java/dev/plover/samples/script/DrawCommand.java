package dev.plover.samples.script;

import dev.plover.api.script.GameScript;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.GraphPicture;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "draw",
    description = "Draw the rooms by level, with their exits, moves, locks and items.",
    footer = {"%nExample:", "  plover script draw samples/games/lighthouse.txt -o map.svg"})
final class DrawCommand extends PloverCommand {
  @Parameters(paramLabel = "FILE", description = "The game script.")
  Path file;

  @Mixin GraphPicture picture;
  @Mixin TranslationOption translation;

  @Override
  protected ExitStatus run(Host host) {
    boolean svg = picture.isSvg();
    GameScript script = translation.compile(host, file);
    host.report(script.warnings());
    picture.write(host, svg ? script.toSvg() : script.toDot());
    return ExitStatus.SUCCESS;
  }
}
