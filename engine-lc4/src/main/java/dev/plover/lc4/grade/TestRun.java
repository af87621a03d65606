package dev.plover.lc4.grade;

import static java.util.stream.Collectors.joining;

import dev.plover.api.lc4.Argument;
import dev.plover.api.support.Excerpt;
import java.util.ArrayList;
import java.util.List;

/** One run of a test, on a fresh machine, and what is required of it. Immutable. */
record TestRun(
    Subject subject, List<Argument> arguments, Setup setup, List<Expectation> expectations) {
  /** Fails on the first thing that is not as required. */
  void check(Observation seen) {
    if (seen.ending().failure().isPresent()) {
      // Where a run went astray says more than how it ended.
      expectations.forEach(expectation -> expectation.checkUnfinished(seen));
      throw new RunFailedException(seen.ending().failure().get());
    }
    expectations.forEach(expectation -> expectation.check(seen));
  }

  /** Returns the call as the debugger's {@code call} takes it. */
  String call() {
    return subject.name()
        + arguments.stream().map(Notation::argument).collect(joining(", ", "(", ")"));
  }

  /** Returns a sentence that says what was run. */
  String description() {
    StringBuilder text =
        new StringBuilder(
            switch (subject.type()) {
              case FUNCTION, TRAP -> "Called " + Excerpt.clip(call(), Notation.LINE_WIDTH * 2);
              case PROGRAM -> "Ran the program";
              case SCRIPT ->
                  "Ran the script " + FilePaths.name(subject.script().orElseThrow().name());
            });
    List<String> with = new ArrayList<>();
    setup
        .registers()
        .forEach((number, word) -> with.add("R" + number + " = " + Notation.literal(word)));
    setup
        .stores()
        .forEach(store -> with.add(Notation.words(store.words(), 0) + " at " + store.place()));
    if (!setup.input().isEmpty()) {
      with.add("the keys " + Notation.excerpt(setup.input(), 0));
    }
    return text.append(with.isEmpty() ? "" : " with " + String.join(", ", with))
        .append('.')
        .toString();
  }
}
