package dev.plover.samples;

import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Print a completion script for bash or zsh.",
    footer = {"%nExample:", "  source <(plover completion)"})
final class CompletionCommand extends PloverCommand {
  @Override
  protected ExitStatus run(Host host) {
    host.out().print(AutoComplete.bash("plover", commandLine().getParent()));
    return ExitStatus.SUCCESS;
  }

  @Override
  protected boolean needsOtherCommands() {
    return true;
  }
}
