package dev.plover.samples.cli;

import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** One command, with the options that all of them take. */
public abstract class PloverCommand {
  @Spec CommandSpec spec;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Option(names = "--verbose", description = "Show debug logs and stack traces.")
  boolean verbose;

  /**
   * Does the command's work. An {@link dev.plover.api.InvalidInputException} or {@link
   * UsageException} that escapes is reported, and gives the exit status for its kind.
   */
  protected abstract ExitStatus run(Host host);

  /** Returns whether this describes the other commands, which are otherwise never loaded. */
  protected boolean needsOtherCommands() {
    return false;
  }

  protected final CommandLine commandLine() {
    return spec.commandLine();
  }
}
