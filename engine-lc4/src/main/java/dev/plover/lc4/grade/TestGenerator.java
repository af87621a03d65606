package dev.plover.lc4.grade;

import dev.plover.api.InvalidInputException;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Excerpt;
import dev.plover.api.support.SeededRandom;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Makes drafts into tests: draws the random arguments, runs the solution on each run, and keeps the
 * values that are required of students.
 */
final class TestGenerator {
  private static final long MAX_BYTES = 128L << 20;

  /** What a run costs before its arguments and expected values, which bounds their number. */
  private static final int BYTES_PER_RUN = 1 << 10;

  private final Optional<Runner> solution;
  private final long seed;
  private final boolean visibleOnly;
  private final Diagnostics diagnostics = new Diagnostics();
  private final Set<String> failures = new HashSet<>();
  private long bytes;

  TestGenerator(AssignmentSettings settings, long seed, boolean visibleOnly) {
    solution = settings.solution().map(files -> new Runner(settings, files));
    this.seed = seed;
    this.visibleOnly = visibleOnly;
  }

  List<Part> finish(Collection<PartDraft> drafts) {
    List<Part> parts = new ArrayList<>();
    for (PartDraft draft : drafts) {
      Part bare = draft.with(List.of());
      if (draft.tests().isEmpty()) {
        throw GradeCode.NOTHING_TESTED.exception(
            AssignmentDraft.SOURCE_NAME, "the part " + Excerpt.quote(bare.name()) + " has no test");
      }
      List<Part.Test> tests = new ArrayList<>();
      draft
          .shares()
          .forEach(
              (test, share) -> {
                if (!visibleOnly || !test.isHidden()) {
                  tests.add(new Part.Test(test.name(), test.isHidden(), share, runsOf(bare, test)));
                }
              });
      if (!tests.isEmpty()) {
        parts.add(draft.with(tests));
      }
    }
    diagnostics.throwIfErrors();
    return List.copyOf(parts);
  }

  private List<TestRun> runsOf(Part part, TestDraft test) {
    if (test.runs().isEmpty() || test.runs().stream().anyMatch(RunDraft::requiresNothing)) {
      diagnostics.add(
          test.error(
              GradeCode.NOTHING_TESTED,
              "it would pass anything that ends; say what is expected of each run"));
      return List.of();
    }
    if (solution.isEmpty() && test.runs().stream().anyMatch(RunDraft::needsSolution)) {
      diagnostics.add(
          test.error(
              GradeCode.MISSING_SOLUTION,
              "it takes values from a solution, and there is none; give one, or write the values out"));
      return List.of();
    }
    SeededRandom random = test.random(seed);
    List<TestRun> runs = new ArrayList<>();
    for (RunDraft draft : test.runs()) {
      for (int i = 0; i < draft.calls(); i++) {
        Optional<TestRun> run =
            draw(test, draft, random).flatMap(drawn -> tryOnSolution(part, test, draft, drawn));
        if (run.isEmpty()) {
          return List.of();
        }
        runs.add(run.get());
        count(test, run.get());
      }
    }
    return List.copyOf(runs);
  }

  private Optional<TestRun> draw(TestDraft test, RunDraft draft, SeededRandom random) {
    try {
      return Optional.of(draft.draw(random));
    } catch (IllegalArgumentException e) {
      diagnostics.add(test.error(GradeCode.BAD_ARGUMENTS, String.valueOf(e.getMessage())));
      return Optional.empty();
    }
  }

  private Optional<TestRun> tryOnSolution(Part part, TestDraft test, RunDraft draft, TestRun run) {
    try {
      return Optional.of(
          solution
              .map(
                  runner -> {
                    Observation seen = runner.observe(part, run);
                    run.check(seen);
                    return draft.complete(run, seen);
                  })
              .orElse(run));
    } catch (RunFailedException failure) {
      // A solution that does not build is one mistake, not one for each test.
      if (failures.add(String.valueOf(failure.getMessage()))) {
        diagnostics.add(
            test.error(
                GradeCode.SOLUTION_FAILS,
                "the solution fails it, so one of them needs mending\n"
                    + (run.description() + "\n" + failure.getMessage()).indent(4).stripTrailing()));
      }
      return Optional.empty();
    }
  }

  private void count(TestDraft test, TestRun run) {
    bytes += BYTES_PER_RUN + run.expectations().stream().mapToLong(Expectation::bytes).sum();
    bytes +=
        Expectations.BYTES_PER_WORD
            * run.arguments().stream().mapToLong(argument -> argument.words().size()).sum();
    if (bytes > MAX_BYTES) {
      throw InvalidInputException.of(
          List.of(
              test.error(
                  CommonCode.TOO_LARGE,
                  "by here the tests' arguments and expected values are over the limit of 128 MiB; make fewer random calls")));
    }
  }
}
