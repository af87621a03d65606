package dev.plover.samples.rooms;

import dev.plover.api.Source;
import dev.plover.api.rooms.RoomGraphGenerator;
import dev.plover.rooms.Rooms;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.UsageException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "build",
    description = "Write a random set of rooms to the directory PREFIX.rooms.PID.",
    footer = {"%nExample:", "  plover rooms build --rooms 40 --min-distance 6 --seed 42"})
final class BuildCommand extends PloverCommand {
  @Mixin RuleOptions rules;

  @Option(
      names = "--min-distance",
      paramLabel = "N",
      description = "The fewest steps from start to end (default: 1).")
  int minDistance = 1;

  @Option(
      names = "--grid",
      description = "Put the rooms on a grid, with links only between neighbors.")
  boolean grid;

  @Option(
      names = "--names",
      paramLabel = "NAME",
      split = ",",
      description = "The names to choose from. Rooms beyond them get made-up names.")
  @Nullable List<String> names;

  @Option(names = "--seed", paramLabel = "N", description = "Repeat the rooms of this seed.")
  long seed = ThreadLocalRandom.current().nextLong();

  @Option(
      names = "--prefix",
      paramLabel = "P",
      description = "The start of the directory's name (default: your user name).")
  String prefix = System.getProperty("user.name", "").replaceAll("[^\\p{L}\\p{N}.@-]", "_");

  @Option(
      names = "--dir",
      paramLabel = "D",
      description = "Where to make the directory (default: here).")
  Path parent = Path.of("");

  @Override
  protected ExitStatus run(Host host) {
    RoomGraphGenerator generator = UsageException.whenRefused(this::generator);
    requirePlainPrefix();
    try (Progress progress = new Progress(host, "Generating");
        PendingDirectory directory = new PendingDirectory(host.files(), parent)) {
      List<Source> files = generator.generate(seed).toFiles();
      progress.begin("Writing");
      for (int i = 0; i < files.size(); i++) {
        directory.write(files.get(i));
        progress.update((double) i / files.size());
      }
      directory.commit(prefix + DirectoryParameter.INFIX, ProcessHandle.current().pid());
    }
    return ExitStatus.SUCCESS;
  }

  private RoomGraphGenerator generator() {
    RoomGraphGenerator.Builder builder =
        Rooms.generator().rooms(rules.rooms).minDistance(minDistance).grid(grid);
    rules.ifLinksGiven(builder::links);
    if (names != null) {
      builder.names(names.stream().map(String::strip).toList());
    }
    return builder.build();
  }

  private void requirePlainPrefix() {
    try {
      if (prefix.contains("\\") || Path.of(prefix + DirectoryParameter.INFIX).getParent() != null) {
        throw new UsageException(
            "--prefix is part of a name, but got the path '" + prefix + "'; use --dir for that");
      }
    } catch (InvalidPathException e) {
      throw new UsageException("--prefix cannot be part of a file name here: " + e.getReason());
    }
  }
}
