package dev.plover.samples.cli;

/** A command that only groups others. */
public abstract class ParentCommand extends PloverCommand {
  @Override
  protected final ExitStatus run(Host host) {
    commandLine().usage(host.err());
    return ExitStatus.USAGE;
  }

  @Override
  protected final boolean needsOtherCommands() {
    return true;
  }
}
