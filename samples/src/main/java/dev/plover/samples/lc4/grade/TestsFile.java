package dev.plover.samples.lc4.grade;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Maps;
import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.PartBuilder;
import dev.plover.api.lc4.grading.Submission;
import dev.plover.api.lc4.grading.TestBuilder;
import dev.plover.api.support.Diagnostics;
import dev.plover.lc4.Lc4;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads an assignment from YAML. docs/tests-file.md describes the format. */
final class TestsFile {
  static final int LIMIT_MIB = 2;

  private static final int VERSION = 1;
  private static final List<String> KEYS =
      List.of(
          "version",
          "given",
          "hand-in",
          "solution",
          "lcc",
          "unsigned-div",
          "check",
          "no-check",
          "max-steps",
          "seed",
          "parts");
  private static final List<String> PART_KEYS =
      List.of("name", "points", "files", "built-with", "forbid", "tests");
  private static final List<String> TEST_KEYS =
      Stream.concat(Stream.of("name", "hidden", "weight", "cases"), RunReader.KEYS.stream())
          .toList();

  private final Assignment.Builder assignment = Lc4.assignment();
  private final Diagnostics diagnostics = new Diagnostics();

  /** Each case of a test would repeat a mistake in what they share. */
  private final Set<Diagnostic> reported = new HashSet<>();

  private final StaffFiles files;
  private final boolean visibleOnly;

  private TestsFile(StaffFiles files, boolean visibleOnly) {
    this.files = files;
    this.visibleOnly = visibleOnly;
  }

  /**
   * Returns the assignment, once its solution has passed it.
   *
   * @param visibleOnly whether to leave out the hidden tests, and do without a solution if need be
   */
  static Assignment read(Source source, StaffFiles files, boolean visibleOnly) {
    return new TestsFile(files, visibleOnly).assignment(YamlReader.read(source));
  }

  private Assignment assignment(YamlNode root) {
    // A later version's keys would be unknown, which is not the thing to say of them.
    root.forEachEntry(
        (key, value) -> {
          if (key.scalar().equals("version") && value.longValue() != VERSION) {
            throw value.error(
                TestsFileCode.NEWER_TESTS_FILE,
                "this Plover reads version " + VERSION + " of tests files; use a newer one");
          }
        });
    YamlMap top = root.map(KEYS);
    nonEmpty(top.require("hand-in"));
    top.useEach("given", path -> assignment.given(RunReader.file(files, path)));
    top.useEach("hand-in", name -> assignment.handIn(name.text()));
    top.get("solution").ifPresent(this::solution);
    top.use("lcc", on -> assignment.lccCompatible(on.flag()));
    top.use("unsigned-div", on -> assignment.unsignedDivision(on.flag()));
    top.use("max-steps", steps -> assignment.maxSteps(steps.longValue()));
    top.use("seed", seed -> assignment.seed(seed.longValue()));
    assignment.checks(checks(top)).visibleOnly(visibleOnly);
    forEach(top.require("parts"), this::part);
    diagnostics.throwIfErrors();
    return assignment.build();
  }

  private void solution(YamlNode path) {
    Optional<Submission> solution = path.blame(() -> files.solution(path.text()));
    if (solution.isEmpty() && !visibleOnly) {
      throw path.error(
          "there is no such folder; without the solution, --visible still runs the visible tests");
    }
    solution.ifPresent(assignment::solution);
  }

  private static Set<Finding.Kind> checks(YamlMap top) {
    Map<String, Finding.Kind> kinds =
        Maps.uniqueIndex(EnumSet.allOf(Finding.Kind.class), Finding.Kind::id);
    Set<Finding.Kind> checks = EnumSet.allOf(Finding.Kind.class);
    top.useEach(
        "no-check",
        id -> {
          checkArgument(
              kinds.containsKey(id.text()),
              "there is no such check; they are %s",
              String.join(", ", kinds.keySet()));
          return checks.remove(kinds.get(id.text()));
        });
    return top.get("check").map(YamlNode::flag).orElse(true) ? checks : Set.of();
  }

  private void part(YamlNode node) {
    YamlMap map = node.map(PART_KEYS);
    YamlNode name = map.require("name");
    if (MarkTable.RESERVED_HEADINGS.contains(name.text())) {
      throw name.error("the table of marks already has a column of this name; choose another");
    }
    PartBuilder part =
        name.blame(() -> assignment.part(name.text(), map.require("points").decimal()));
    map.useEach("files", file -> part.files(file.text()));
    map.use("built-with", names -> part.builtWith());
    map.useEach("built-with", file -> part.builtWith(file.text()));
    map.useEach("forbid", function -> part.forbid(function.text()));
    forEach(map.require("tests"), test -> test(part, test));
  }

  private void test(PartBuilder part, YamlNode node) {
    YamlMap map = node.map(TEST_KEYS);
    YamlNode name = map.require("name");
    TestBuilder test =
        name.blame(() -> part.test(name.text()))
            .declaredAt(node.source(), node.line(), node.column());
    boolean hidden = map.get("hidden").map(YamlNode::flag).orElse(false);
    test.hidden(hidden);
    map.use("weight", weight -> test.weight(weight.intValue()));
    if (hidden && visibleOnly) {
      // Students need not have the files that it names.
      return;
    }
    RunReader runs = new RunReader(files, test);
    map.get("cases")
        .ifPresentOrElse(
            cases -> forEach(cases, each -> runs.read(List.of(map, each.map(RunReader.KEYS)))),
            () -> runs.read(List.of(map)));
  }

  /** Reads each item of a list, so that a mistake in one does not hide those in the rest. */
  private void forEach(YamlNode list, Consumer<YamlNode> reader) {
    for (YamlNode item : nonEmpty(list).list()) {
      try {
        reader.accept(item);
      } catch (InvalidInputException e) {
        e.diagnostics().stream().filter(reported::add).forEach(diagnostics::add);
      }
    }
  }

  private static YamlNode nonEmpty(YamlNode list) {
    if (list.oneOrMore().isEmpty()) {
      throw list.error("this list needs at least one item");
    }
    return list;
  }
}
