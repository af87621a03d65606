package dev.plover.samples.script;

import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.SaveFiles;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "play",
    description = {
      "Play a game. Type a menu's number, a command such as north, take lamp, look or i,",
      "or undo, hint, save FILE, load FILE or help."
    },
    footer = {"%nExample:", "  plover script play samples/games/cloak.txt"})
final class PlayCommand extends PloverCommand {
  @Mixin ScriptFile file;

  @Option(names = "--resume", paramLabel = "FILE", description = "Go on with a saved game.")
  @Nullable Path saved;

  @Option(
      names = "--width",
      paramLabel = "N",
      description = "The columns that the map may take (default: the terminal's).")
  @Nullable Integer width;

  @Option(names = "--visited", description = "Show only the rooms that the player has been in.")
  boolean visitedOnly;

  @Override
  protected ExitStatus run(Host host) {
    if (width != null && width < 1) {
      throw new UsageException("--width must be at least 1, but got " + width);
    }
    GameScript script = file.compile(host);
    // Warnings are for the author, and give the game away.
    if (!host.isTerminal()) {
      host.report(script.warnings());
    }
    ScriptWorld world = script.start();
    Screen screen = new Screen(host, script, new Screen.Options(width, file.classic, visitedOnly));
    if (saved == null) {
      screen.tellOpening();
    } else {
      new ResumingWorld(host, screen, script, world).restore(new SaveFiles(host).read(saved));
    }
    return new ScriptDialog(host, screen, script, world, file.classic).play();
  }
}
