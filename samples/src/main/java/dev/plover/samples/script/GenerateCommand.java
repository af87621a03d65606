package dev.plover.samples.script;

import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.script.ScriptGenerator;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.UsageException;
import dev.plover.samples.maze.ReadingOptions;
import dev.plover.samples.rooms.RoomDirectories;
import dev.plover.script.Scripts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "generate",
    description = "Write a lock-and-key game that can be won and has no dead ends.",
    footer = {
      "%nExample:",
      "  plover script generate --rooms 30 --locks 5 --seed 42 -o game.txt",
      "  plover script generate --from maze.txt --locks 3 -o game.txt"
    })
final class GenerateCommand extends PloverCommand {
  @Option(names = "--rooms", paramLabel = "N", description = "The rooms (default: 12).")
  @Nullable Integer rooms;

  @Option(
      names = "--from",
      paramLabel = "DIR|MAZE",
      description = "Keep the layout of this room directory or maze file, in place of --rooms.")
  @Nullable Path level;

  @ArgGroup(validate = false, heading = "%nFor a maze file:%n")
  ReadingOptions mazeOptions = new ReadingOptions();

  @Option(
      names = "--locks",
      paramLabel = "K",
      description = "The locked doors (default: one for every four rooms, 20 at most).")
  @Nullable Integer locks;

  @Option(
      names = "--trinkets",
      paramLabel = "T",
      description = "The items that open nothing (default: one for every five rooms, 200 at most).")
  @Nullable Integer trinkets;

  @Option(names = "--seed", paramLabel = "S", description = "Repeat the game of this seed.")
  long seed = ThreadLocalRandom.current().nextLong();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write (default: standard output).")
  @Nullable Path output;

  @Override
  protected ExitStatus run(Host host) {
    String script = UsageException.whenRefused(() -> generator(host)).generate(seed).text();
    if (output == null) {
      host.out().print(script);
    } else {
      host.files().write(output, script);
    }
    return ExitStatus.SUCCESS;
  }

  private ScriptGenerator generator(Host host) {
    ScriptGenerator.Builder builder = Scripts.generator();
    if (level != null && Files.isDirectory(host.files().resolve(level))) {
      RoomGraph graph = RoomDirectories.read(host, level);
      host.report(graph.warnings());
      builder.from(graph);
    } else if (level != null) {
      builder.from(mazeOptions.readWithStart(host, level));
    }
    if (rooms != null) {
      builder.rooms(rooms);
    }
    if (locks != null) {
      builder.locks(locks);
    }
    if (trinkets != null) {
      builder.trinkets(trinkets);
    }
    return builder.build();
  }
}
