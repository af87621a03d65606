package dev.plover.samples.maze;

import dev.plover.api.InvalidInputException;
import dev.plover.api.maze.GuideStrategy;
import dev.plover.api.maze.Maze;
import dev.plover.api.maze.MazeReader;
import dev.plover.api.maze.Route;
import dev.plover.samples.cli.CsvOutput;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.TextTable;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = "Walk many mazes with several strategies, and tabulate how each did.",
    footer = {
      "%nExample:",
      "  plover maze compare mazes/*.txt --strategy flood-fill,MyMouse --class-path classes"
    })
final class CompareCommand extends PloverCommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "The mazes.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--strategy",
      paramLabel = "S",
      split = ",",
      description =
          "textbook, mapping, wall-follower, flood-fill, or the name of a class. Default: the first four.")
  List<String> strategyNames = new ArrayList<>();

  @Mixin StrategyLoader loader;
  @Mixin WalkOptions walking;
  @Mixin ReadingOptions reading;

  @Option(
      names = "--csv",
      arity = "0..1",
      fallbackValue = CsvOutput.STANDARD_OUTPUT,
      paramLabel = "FILE",
      description =
          "Write a row for each walk as CSV: to this .csv file, or else in place of the text.")
  @Nullable Path csv;

  @Override
  protected ExitStatus run(Host host) {
    CsvOutput.checkName(csv);
    List<GuideStrategy> strategies =
        strategyNames.isEmpty()
            ? StrategyLoader.BUILT_IN
            : strategyNames.stream().map(name -> loader.load(host, name)).toList();
    Comparison comparison =
        new Comparison(strategies.stream().map(StrategyLoader::labelOf).toList());
    boolean allRead = true;
    for (Path file : files) {
      Optional<Maze> maze = read(host, file);
      maze.ifPresent(read -> walk(host, file, read, strategies, comparison));
      allRead &= maze.isPresent();
    }
    if (csv != null) {
      CsvOutput.write(host, csv, comparison.walks());
    } else if (!comparison.isEmpty()) {
      host.out().print(TextTable.of(comparison.walks()) + "\n");
    }
    if (!CsvOutput.isStandardOutput(csv) && !comparison.isEmpty()) {
      host.out().print(TextTable.of(comparison.totals()));
    }
    return allRead ? ExitStatus.SUCCESS : ExitStatus.BAD_FILE;
  }

  /** One bad file among hundreds is reported and passed over. */
  private Optional<Maze> read(Host host, Path file) {
    MazeReader reader = reading.reader();
    try {
      return Optional.of(reading.readWithEnds(host, file, reader));
    } catch (InvalidInputException e) {
      host.report(e.diagnostics());
    } catch (UsageException e) {
      host.error("skipping " + file + ": " + e.getMessage());
    }
    return Optional.empty();
  }

  private void walk(
      Host host, Path file, Maze maze, List<GuideStrategy> strategies, Comparison comparison) {
    Optional<Integer> shortest = MazeInput.solve(host, maze).map(Route::steps);
    try (Progress progress = new Progress(host, "Walking " + file)) {
      for (int i = 0; i < strategies.size(); i++) {
        progress.update((double) i / strategies.size());
        Walk walk = new Walk(maze, walking.walker(maze), strategies.get(i), walking.budget(maze));
        if (!walk.isOver()) {
          walk.advance(Long.MAX_VALUE);
        }
        comparison.add(file.toString(), shortest, i, walk);
      }
    }
  }
}
