package dev.plover.samples;

import dev.plover.samples.cli.Dispatcher;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.ParentCommand;
import dev.plover.samples.lc4.Lc4Commands;
import dev.plover.samples.lc4.toolchain.LccCommand;
import dev.plover.samples.maze.MazeCommands;
import dev.plover.samples.rooms.RoomsCommands;
import dev.plover.samples.script.ScriptCommands;
import dev.plover.samples.wordle.WordleCommand;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;

/** The {@code plover} command. */
@Command(
    name = "plover",
    description = "An LC4 toolchain, room graphs, mazes and game scripts.",
    footer = {"%nExample:", "  plover wordle"},
    versionProvider = Plover.Version.class,
    subcommands = {
      WordleCommand.class,
      Lc4Commands.class,
      LccCommand.class,
      RoomsCommands.class,
      MazeCommands.class,
      ScriptCommands.class,
      CompletionCommand.class
    })
public final class Plover extends ParentCommand {
  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    if (List.of(args).contains("--verbose")) {
      System.setProperty("plover.logLevel", "debug");
    } else {
      skipCostlyDefaults();
    }
    System.exit(run(Host.system(), args));
  }

  /**
   * Starting Logback, and picocli's converters for types that no option has, takes longer than most
   * commands do.
   */
  static void skipCostlyDefaults() {
    System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
    System.setProperty("slf4j.internal.verbosity", "WARN");
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("picocli.disable.closures", "true");
  }

  /** Runs one command on the given streams and directory, and returns its exit status. */
  public static int run(Host host, String... args) {
    return Dispatcher.run(Plover.class, host, args);
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Plover.class.getPackage().getImplementationVersion();
      return new String[] {"plover " + (version == null ? "(not from a jar)" : version)};
    }
  }
}
