package dev.plover.samples.maze;

import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.MazeGuide;
import dev.plover.maze.Mazes;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.SaveFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "guide",
    description = {
      "Be led through a maze to the magic tapestry and back, by answering yes or no.",
      "Type undo to take back an answer, save FILE to keep your place, or load FILE."
    },
    footer = {"%nExample:", "  plover maze guide --strategy mapping --save walk.sav"})
final class GuideCommand extends PloverCommand {
  @Option(
      names = "--strategy",
      paramLabel = "S",
      converter = Converters.ToStrategy.class,
      description =
          "textbook (the default; begin facing an open square), mapping or wall-follower.")
  @Nullable GuideStrategy strategy;

  @Option(names = "--save", paramLabel = "FILE", description = "Save here before every question.")
  @Nullable Path save;

  @Option(names = "--resume", paramLabel = "FILE", description = "Go on from a saved walk.")
  @Nullable Path resume;

  @Override
  protected ExitStatus run(Host host) {
    return new GuideDialog(host, guide(host), save).run();
  }

  private MazeGuide guide(Host host) {
    if (strategy == null) {
      return resume == null ? Mazes.guide() : Mazes.resume(new SaveFiles(host).read(resume));
    }
    MazeGuide guide = Mazes.guide(strategy);
    if (resume != null) {
      guide.restore(new SaveFiles(host).read(resume));
    }
    return guide;
  }
}
