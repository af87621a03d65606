package dev.plover.samples.rooms;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.rooms.RoomChecker;
import dev.plover.rooms.Rooms;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.UsageException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "check",
    description = "Name each rule that a set of rooms breaks, by file and line. Exits 1 if any is.",
    footer = {"%nExample:", "  plover rooms check smithj.rooms.19903"})
final class CheckCommand extends PloverCommand {
  @Mixin DirectoryParameter directory;
  @Mixin RuleOptions rules;

  @Override
  protected ExitStatus run(Host host) {
    RoomChecker checker =
        UsageException.whenRefused(
            () ->
                Rooms.checker()
                    .rooms(rules.rooms)
                    .links(rules.minLinks(), rules.maxLinks())
                    .build());
    List<Diagnostic> found = directory.readWith(host, checker::check);
    host.report(found);
    boolean broken = found.stream().anyMatch(each -> each.severity() == Severity.ERROR);
    host.out().print(directory.path(host) + (broken ? ": breaks the rules\n" : ": ok\n"));
    return broken ? ExitStatus.NO : ExitStatus.SUCCESS;
  }
}
