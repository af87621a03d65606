package dev.plover.samples.maze;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.maze.Maze;
import dev.plover.api.maze.Route;
import dev.plover.api.support.Limits;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "draw",
    description = "Draw a maze and its shortest route as text, SVG or PNG.",
    footer = {"%nExample:", "  plover maze draw maze.txt -o maze.png"})
final class DrawCommand extends PloverCommand {
  private enum Picture {
    TEXT,
    SVG,
    PNG
  }

  @Mixin MazeInput input;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "A .txt, .svg or .png file. Default: text on standard output.")
  @Nullable Path output;

  @Option(names = "--no-route", description = "Leave the route out, to make a puzzle.")
  boolean noRoute;

  @Override
  protected ExitStatus run(Host host) {
    Picture picture = output == null ? Picture.TEXT : pictureFor(output);
    Maze maze = input.read(host);
    Limits.checkDrawable(input.file.toString(), maze.width(), maze.height());
    Optional<Route> route = noRoute ? Optional.empty() : findRoute(host, maze);
    if (output == null) {
      host.out().print(text(maze, route));
    } else {
      host.files()
          .write(output, Progress.during(host, "Drawing", () -> draw(picture, maze, route)));
    }
    return ExitStatus.SUCCESS;
  }

  private static Optional<Route> findRoute(Host host, Maze maze) {
    if (maze.start().isEmpty() || maze.goals().isEmpty()) {
      host.note("a route needs both --start and --goal, so none is drawn");
      return Optional.empty();
    }
    Optional<Route> route = MazeInput.solve(host, maze);
    if (route.isEmpty()) {
      host.note("no goal can be reached, so no route is drawn");
    }
    return route;
  }

  private static byte[] draw(Picture picture, Maze maze, Optional<Route> route) {
    return switch (picture) {
      case TEXT -> text(maze, route).getBytes(UTF_8);
      case SVG -> route.map(maze::toSvg).orElseGet(maze::toSvg).getBytes(UTF_8);
      case PNG -> MazePng.draw(maze, route);
    };
  }

  private static String text(Maze maze, Optional<Route> route) {
    return route.map(maze::toText).orElseGet(maze::toText);
  }

  private static Picture pictureFor(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    int dot = name.lastIndexOf('.');
    return switch (dot < 0 ? "txt" : name.substring(dot + 1)) {
      case "txt", "text" -> Picture.TEXT;
      case "svg" -> Picture.SVG;
      case "png" -> Picture.PNG;
      default ->
          throw new UsageException("cannot draw " + file + ": name a .txt, .svg or .png file");
    };
  }
}
