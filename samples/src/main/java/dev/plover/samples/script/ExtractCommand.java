package dev.plover.samples.script;

import com.google.common.base.Ascii;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.UsageException;
import dev.plover.script.Scripts;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "extract",
    description = "Write every text of a game as a gettext template, for translators.",
    footer = {"%nExample:", "  plover script extract samples/games/cloak.txt -o cloak.pot"})
final class ExtractCommand extends PloverCommand {
  @Parameters(paramLabel = "FILE", description = "The game script.")
  Path file;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The .pot file to write (default: standard output).")
  @Nullable Path output;

  @Override
  protected ExitStatus run(Host host) {
    String template = Scripts.compile(host.files().readSource(file)).extractTexts();
    if (output == null) {
      host.out().print(template);
      return ExitStatus.SUCCESS;
    }
    // A script or a translator's work is one slip of the fingers away.
    if (Files.isRegularFile(host.files().resolve(output))
        && !Ascii.toLowerCase(output.toString()).endsWith(".pot")) {
      throw new UsageException(
          output + " exists and is not a .pot file; to update a translation, use msgmerge");
    }
    host.files().write(output, template);
    return ExitStatus.SUCCESS;
  }
}
