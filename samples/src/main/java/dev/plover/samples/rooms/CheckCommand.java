package dev.plover.samples.rooms;

import dev.plover.api.InvalidInputException;
import dev.plover.api.rooms.RoomChecker;
import dev.plover.api.rooms.RoomReport;
import dev.plover.rooms.Rooms;
import dev.plover.samples.cli.CsvOutput;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = {
      "Name each rule that sets of rooms break, by file and line, and sum them up by rule.",
      "Exits 1 if any is broken."
    },
    footer = {"%nExample:", "  plover rooms check class/*.rooms.* --csv marks.csv"})
final class CheckCommand extends PloverCommand {
  @Parameters(
      arity = "0..*",
      paramLabel = "DIR",
      description = "The directories of room files (default: the newest *.rooms.* here).")
  List<Path> directories = new ArrayList<>();

  @Mixin RuleOptions rules;

  @Option(
      names = "--csv",
      arity = "0..1",
      fallbackValue = CsvOutput.STANDARD_OUTPUT,
      paramLabel = "FILE",
      description =
          "Write a row for each directory as CSV: to this .csv file, or else in place of the text.")
  @Nullable Path csv;

  @Override
  protected ExitStatus run(Host host) {
    CsvOutput.checkName(csv);
    RoomChecker checker = UsageException.whenRefused(this::checker);
    boolean text = !CsvOutput.isStandardOutput(csv);
    CheckSummary summary = new CheckSummary();
    for (Path directory :
        directories.isEmpty() ? List.of(RoomDirectories.newest(host.files())) : directories) {
      try {
        RoomReport report = RoomDirectories.readWith(host, directory, checker::report);
        host.report(report.diagnostics());
        CheckSummary.Verdict verdict = summary.add(directory.toString(), report);
        if (text) {
          host.out().append(directory + ": " + verdict.words() + "\n").flush();
        }
      } catch (InvalidInputException unreadable) {
        // One student's missing directory must not stop the marking of the rest.
        host.report(unreadable.diagnostics());
        summary.addUnreadable(directory.toString());
      }
    }
    if (csv != null) {
      CsvOutput.write(host, csv, summary.byDirectory());
    }
    if (text) {
      host.out().print(summary.text());
    }
    if (summary.count(CheckSummary.Verdict.UNREADABLE) > 0) {
      return ExitStatus.BAD_FILE;
    }
    return summary.count(CheckSummary.Verdict.BROKEN) > 0 ? ExitStatus.NO : ExitStatus.SUCCESS;
  }

  private RoomChecker checker() {
    RoomChecker.Builder builder = Rooms.checker().rooms(rules.rooms);
    rules.ifLinksGiven(builder::links);
    return builder.build();
  }
}
