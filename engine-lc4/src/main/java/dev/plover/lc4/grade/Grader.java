package dev.plover.lc4.grade;

import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.PartResult;
import dev.plover.api.lc4.grading.Submission;
import java.util.ArrayList;
import java.util.List;

/** The one implementation of {@link Assignment}. */
record Grader(AssignmentSettings settings, List<Part> parts) implements Assignment {
  @Override
  public List<String> partNames() {
    return parts.stream().map(Part::name).toList();
  }

  @Override
  public Grade grade(Submission submission) {
    Runner runner = new Runner(settings, new SubmittedFiles(submission, settings.handIns()));
    List<PartResult> results = new ArrayList<>();
    for (Part part : parts) {
      results.add(
          new PartMarks(
              part.name(), part.tests().stream().map(test -> mark(runner, part, test)).toList()));
    }
    return new GradeReport(submission.name(), results, runner.notes());
  }

  private TestMarks mark(Runner runner, Part part, Part.Test test) {
    for (TestRun run : test.runs()) {
      try {
        run.check(runner.observe(part, run));
      } catch (RunFailedException failure) {
        return TestMarks.failed(
            test, explain(runner.build(part, run.subject().type()), run, failure), failure);
      }
    }
    return TestMarks.passed(test);
  }

  private String explain(Build build, TestRun run, RunFailedException failure) {
    if (!build.succeeded()) {
      return String.valueOf(failure.getMessage());
    }
    String explanation = run.description() + "\n" + failure.getMessage();
    try {
      return explanation + "\nReplay: " + Replay.command(settings, build, run);
    } catch (RunFailedException missingLabel) {
      // The run could not be set up either, and the explanation says so.
      return explanation;
    }
  }
}
