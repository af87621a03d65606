package dev.plover.samples.maze;

import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeAlgorithm;
import dev.plover.api.maze.MazeGenerator;
import dev.plover.maze.Mazes;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.UsageException;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "generate",
    description = "Make a maze with a start and a goal.",
    footer = {
      "%nExample:",
      "  plover maze generate --size 31x17 --algorithm wilson --seed 42 -o maze.txt"
    })
final class GenerateCommand extends PloverCommand {
  @Option(
      names = "--size",
      required = true,
      paramLabel = "WxH",
      converter = Converters.ToDimensions.class,
      description = "Width and height in cells, up to 100 million cells in all.")
  Converters.Dimensions size;

  @Option(
      names = "--algorithm",
      paramLabel = "A",
      converter = Converters.ToAlgorithm.class,
      description =
          "backtracker (the default), kruskal, prim, wilson, eller, hunt-and-kill, sidewinder or"
              + " recursive-division.")
  MazeAlgorithm algorithm = MazeAlgorithm.BACKTRACKER;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Fixes the maze, its start and its goal. Default: a random one.")
  @Nullable Long seed;

  @Option(
      names = "--loops",
      paramLabel = "F",
      description = "The share of inner walls to take away, from 0 (the default) to 1.")
  double loops;

  @Option(
      names = "--min-distance",
      paramLabel = "N",
      description = "The fewest steps from start to goal.")
  @Nullable Integer minDistance;

  @Option(names = "--farthest", description = "Put the start and goal as far apart as they can be.")
  boolean farthest;

  @Mixin MazeOutput output;

  @Override
  protected ExitStatus run(Host host) {
    MazeGenerator generator = UsageException.whenRefused(this::generator);
    long chosenSeed = seed == null ? ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE) : seed;
    Maze maze;
    try (Progress progress = new Progress(host, "Generating")) {
      maze = UsageException.whenRefused(() -> generator.generate(chosenSeed, progress::update));
    }
    output.write(host, maze);
    if (seed == null && host.isTerminal()) {
      host.note("--seed " + chosenSeed + " makes this maze again");
    }
    return ExitStatus.SUCCESS;
  }

  private MazeGenerator generator() {
    MazeGenerator.Builder builder =
        Mazes.generator(size.width(), size.height())
            .algorithm(algorithm)
            .loops(loops)
            .farthestEnds(farthest);
    if (minDistance != null) {
      builder.minDistance(minDistance);
    }
    return builder.build();
  }
}
