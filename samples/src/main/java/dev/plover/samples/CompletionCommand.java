package dev.plover.samples;

import com.google.common.base.Ascii;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import java.util.ArrayList;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

@Command(
    name = "completion",
    description = "Print a completion script for bash or zsh.",
    footer = {"%nExample:", "  eval \"$(plover completion)\""})
final class CompletionCommand extends PloverCommand {
  @Override
  protected ExitStatus run(Host host) {
    CommandLine root = commandLine().getParent();
    offerDocumentedSpellings(root);
    host.out().print(AutoComplete.bash("plover", root));
    return ExitStatus.SUCCESS;
  }

  /** Left to itself, picocli offers an enum's constants as Java spells them. */
  private static void offerDocumentedSpellings(CommandLine command) {
    CommandSpec spec = command.getCommandSpec();
    for (OptionSpec option : List.copyOf(spec.options())) {
      Class<?>[] types = option.auxiliaryTypes();
      // An option in a group cannot be replaced, so its enum spells its own constants.
      if (types.length == 1 && types[0].isEnum() && option.group() == null) {
        List<String> spellings = new ArrayList<>();
        for (String candidate : option.completionCandidates()) {
          spellings.add(Ascii.toLowerCase(candidate).replace('_', '-'));
        }
        spec.remove(option);
        spec.addOption(option.toBuilder().completionCandidates(spellings).build());
      }
    }
    command.getSubcommands().values().forEach(CompletionCommand::offerDocumentedSpellings);
  }

  @Override
  protected boolean needsOtherCommands() {
    return true;
  }
}
