package dev.plover.samples.rooms;

import dev.plover.api.rooms.RoomGame;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.SaveFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "play",
    description =
        "Find the end room. Type a connection's name to go there, or 'time' for the time.",
    footer = {"%nExample:", "  plover rooms play --assist"})
final class PlayCommand extends PloverCommand {
  @Mixin DirectoryParameter directory;

  @Option(
      names = "--assist",
      description = "Also take 'hint', 'undo', 'save FILE' and 'load FILE'.")
  boolean assist;

  @Option(names = "--resume", paramLabel = "FILE", description = "Go on with a saved game.")
  @Nullable Path saved;

  @Override
  protected ExitStatus run(Host host) {
    RoomGraph graph = directory.read(host);
    RoomGame game = graph.start();
    host.report(graph.warnings());
    if (saved != null) {
      game.restore(new SaveFiles(host).read(saved));
    }
    try (TimeKeeper timeKeeper = new TimeKeeper(host.files(), TimeKeeper::localTime)) {
      return new RoomsDialog(host, game, timeKeeper, assist).play();
    }
  }
}
