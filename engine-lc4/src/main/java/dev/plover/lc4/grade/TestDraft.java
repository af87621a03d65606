package dev.plover.lc4.grade;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Source;
import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.grading.RunBuilder;
import dev.plover.api.lc4.grading.TestBuilder;
import dev.plover.api.support.DiagnosticCode;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Excerpt;
import dev.plover.api.support.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The one implementation of {@link TestBuilder}. */
final class TestDraft implements TestBuilder {
  private static final int LAST_TRAP = 0xFF;
  private static final int MAX_WEIGHT = 10_000;

  private final String part;
  private final String name;
  private final List<RunDraft> runs = new ArrayList<>();
  private boolean hidden;
  private int weight = 1;
  private BiFunction<DiagnosticCode, String, Diagnostic> locate =
      (code, message) -> code.diagnostic(Severity.ERROR, AssignmentDraft.SOURCE_NAME, message);

  TestDraft(String part, String name) {
    this.part = part;
    this.name = name;
  }

  @Override
  public TestBuilder hidden(boolean hidden) {
    this.hidden = hidden;
    return this;
  }

  @Override
  public TestBuilder weight(int weight) {
    checkArgument(
        weight >= 1 && weight <= MAX_WEIGHT,
        "a weight is from 1 to %s, but got %s",
        MAX_WEIGHT,
        weight);
    this.weight = weight;
    return this;
  }

  @Override
  public TestBuilder declaredAt(Source source, int line, int column) {
    checkArgument(
        line >= 1 && column >= 1, "lines and columns count from 1, but got %s:%s", line, column);
    locate =
        (code, message) -> Diagnostics.quoting(Severity.ERROR, code, source, line, column, message);
    return this;
  }

  @Override
  public RunBuilder function(String name, Argument... arguments) {
    return add(Subject.function(AssignmentDraft.checkIdentifier(name)), arguments);
  }

  @Override
  public RunBuilder trap(int number, Argument... arguments) {
    checkArgument(
        number >= 0 && number <= LAST_TRAP,
        "a trap's number is from x00 to xFF, but got %s",
        number);
    return add(Subject.trap(number), arguments);
  }

  @Override
  public RunBuilder trap(String label, Argument... arguments) {
    return add(Subject.trap(AssignmentDraft.checkIdentifier(label)), arguments);
  }

  @Override
  public RunBuilder program() {
    return add(Subject.program());
  }

  @Override
  public RunBuilder script(Source script) {
    return add(Subject.script(requireNonNull(script, "script")));
  }

  private RunBuilder add(Subject subject, Argument... arguments) {
    RunDraft run = new RunDraft(subject, List.of(arguments));
    runs.add(run);
    return run;
  }

  String name() {
    return name;
  }

  boolean isHidden() {
    return hidden;
  }

  int weight() {
    return weight;
  }

  List<RunDraft> runs() {
    return runs;
  }

  /** Returns this test's own stream of numbers, which adding another test does not disturb. */
  SeededRandom random(long seed) {
    return new SeededRandom(new SeededRandom(seed).nextLong() + (part + "/" + name).hashCode());
  }

  /** Returns an error about this test, at the place where it was declared. */
  Diagnostic error(DiagnosticCode code, String message) {
    return locate.apply(
        code, "test " + Excerpt.quote(name) + " of " + Excerpt.quote(part) + ": " + message);
  }
}
