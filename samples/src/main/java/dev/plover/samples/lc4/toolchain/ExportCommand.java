package dev.plover.samples.lc4.toolchain;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.FileCode;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that writes bundled sources to a folder, and never over someone's changes to them. */
public abstract class ExportCommand extends PloverCommand {
  @Parameters(paramLabel = "DIR", description = "The folder, which is made if need be.")
  Path folder = Path.of("");

  @Option(names = "--force", description = "Replace files that have been changed.")
  boolean force;

  /** Returns the files, each under its path from the folder. */
  protected abstract List<Source> files();

  @Override
  protected final ExitStatus run(Host host) {
    Workspace workspace = host.files();
    List<Source> files = files();
    if (!force) {
      refuseToLoseChanges(workspace, files);
    }
    for (Source file : files) {
      Path path = folder.resolve(file.name());
      workspace.createFolder(path.resolveSibling(""));
      workspace.write(path, file.text());
      host.out().append(path.toString()).append('\n');
    }
    return ExitStatus.SUCCESS;
  }

  private void refuseToLoseChanges(Workspace workspace, List<Source> files) {
    List<Diagnostic> changed = new ArrayList<>();
    for (Source file : files) {
      Path path = folder.resolve(file.name());
      if (Files.exists(workspace.resolve(path))
          && !workspace.readSource(path).text().equals(file.text())) {
        changed.add(
            FileCode.WOULD_OVERWRITE.diagnostic(
                Severity.ERROR,
                path.toString(),
                "it differs from the bundled file, so nothing was written;"
                    + " name another folder, or replace it with --force"));
      }
    }
    if (!changed.isEmpty()) {
      throw InvalidInputException.of(changed);
    }
  }
}
