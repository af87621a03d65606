package dev.plover.samples.lc4.grade;

import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Submission;
import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.FileErrors;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PloverCommand;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.UsageException;
import dev.plover.samples.cli.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plover lc4 grade}. */
@Command(
    name = "grade",
    description =
        "Grade submissions by a tests file. Prints a table of marks, or the feedback if there is one submission.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  plover wordle export --homework hw6",
      "  plover lc4 grade hw6/tests.yaml class/* --csv marks.csv --feedback feedback",
      "  plover lc4 grade hw6/tests.yaml hw6/skeleton --visible",
      "  plover lc4 grade hw6/tests.yaml --autograder autograder.zip"
    })
public final class GradeCommand extends PloverCommand {
  @Parameters(
      index = "0",
      paramLabel = "TESTS.yaml",
      description = "The assignment's files, parts and tests.")
  Path tests = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = "SUBMISSION",
      description = "A folder or a zip file for each student.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--csv", paramLabel = "FILE", description = "Write the table of marks as CSV.")
  @Nullable Path csv;

  @Option(
      names = "--feedback",
      paramLabel = "DIR",
      description = "Write each student's feedback, with pictures of wrong screens.")
  @Nullable Path feedback;

  @Option(
      names = "--json",
      paramLabel = "FILE",
      description = "Write Gradescope's results.json, for one submission.")
  @Nullable Path json;

  @Option(
      names = "--autograder",
      paramLabel = "FILE",
      description = "Write the zip file of a Gradescope autograder.")
  @Nullable Path autograder;

  @Option(
      names = "--visible",
      description = "Run only the tests that are not hidden, which may need no solution.")
  boolean visibleOnly;

  @Option(
      names = "--show-hidden",
      description = "Explain failures of hidden tests in the feedback too.")
  boolean showHidden;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Give up on a submission after so long (default: 120).")
  int timeoutSeconds = 120;

  @Override
  protected ExitStatus run(Host host) {
    checkOptions();
    Workspace workspace = host.files();
    // A command on this terminal needs this machine's paths; one that goes to a student does not.
    boolean localPaths = feedback == null && json == null;
    StaffFolder staff = new StaffFolder(workspace, tests, localPaths);
    Assignment assignment = TestsFile.read(staff.tests(), staff, visibleOnly);
    if (autograder != null) {
      try {
        workspace.write(autograder, AutograderZip.of(AutograderZip.ownJar(), staff));
      } catch (IOException e) {
        throw FileErrors.cannot("write", autograder, e);
      }
    }
    if (!paths.isEmpty()) {
      grade(host, assignment, Roster.of(workspace, paths, localPaths));
    }
    return ExitStatus.SUCCESS;
  }

  private void checkOptions() {
    if (paths.isEmpty() && (autograder == null || csv != null || feedback != null)) {
      throw new UsageException(
          "name a folder or a zip file for each submission, after the tests file");
    }
    if (json != null && paths.size() != 1) {
      throw new UsageException(
          "--json takes one submission, but got " + paths.size() + "; for a class, use --csv");
    }
    if (autograder != null && visibleOnly) {
      throw new UsageException(
          "an autograder runs every test, so --autograder cannot go with --visible");
    }
    if (timeoutSeconds < 1) {
      throw new UsageException("--timeout is at least 1 second, but got " + timeoutSeconds);
    }
  }

  private void grade(Host host, Assignment assignment, List<Submission> submissions) {
    Optional<FeedbackFolder> folder =
        Optional.ofNullable(feedback)
            .map(path -> new FeedbackFolder(host.files(), path, showHidden));
    MarkTable table = new MarkTable(assignment.partNames());
    List<String> remarks = new ArrayList<>();
    StringBuilder onlyFeedback = new StringBuilder();
    try (Progress progress = new Progress(host, "Grading")) {
      new ClassGrader(assignment, Duration.ofSeconds(timeoutSeconds))
          .gradeAll(
              submissions,
              grade -> {
                table.add(grade);
                folder.ifPresent(files -> files.write(grade));
                if (json != null) {
                  host.files().write(json, GradescopeResults.of(grade));
                }
                if (submissions.size() == 1) {
                  onlyFeedback.append(showHidden ? grade.fullFeedback() : grade.feedback());
                } else {
                  grade.notes().stream()
                      .limit(1)
                      .flatMap(note -> note.lines().limit(1))
                      .forEach(line -> remarks.add(grade.submission() + ": " + line));
                }
                progress.update((double) table.size() / submissions.size());
              });
    }
    remarks.forEach(host::note);
    try {
      if (csv != null) {
        host.files().write(csv, table.csv());
      }
    } finally {
      // The marks are not lost if their file cannot be written.
      host.out().append(submissions.size() == 1 ? onlyFeedback : table.text());
    }
  }
}
