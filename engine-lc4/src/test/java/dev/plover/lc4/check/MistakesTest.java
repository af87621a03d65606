package dev.plover.lc4.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Snapshot;
import dev.plover.api.Source;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.Lc4;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the programs of {@code cases/check}. In a wrong one, a comment {@code BUG kind: words} marks
 * the line to report and part of the message, and {@code BEGAN} the origin. A right one ends well.
 */
class MistakesTest {
  private static final Pattern BUG = Pattern.compile("BUG ([a-z-]+)(?:: (.*?))?(?: \\*/)?$");
  private static final Pattern BEGAN = Pattern.compile("BEGAN");

  private record Mark(SourceLine line, Matcher text) {}

  static List<Path> wrong() {
    return CheckedRun.list(CheckedRun.CASES.resolve("check/wrong"));
  }

  static List<Path> right() {
    return CheckedRun.list(CheckedRun.CASES.resolve("check/right"));
  }

  @ParameterizedTest
  @MethodSource("wrong")
  void mistakeIsReportedAtItsLine(Path path) {
    List<Source> sources = CheckedRun.sources(path);
    Program program = CheckedRun.build(sources);
    Mark bug = find(BUG, sources).orElseThrow();

    CheckedRun run = CheckedRun.of(program);

    Finding finding = run.finding();
    String report = path.getFileName() + "\n" + finding.report();
    if (Boolean.getBoolean("plover.showReports")) {
      System.out.println(report);
    }
    assertThat(finding.kind().id()).as(report).isEqualTo(bug.text().group(1));
    assertThat(finding.location().sourceLine()).as(report).hasValue(bug.line());
    assertThat(finding.report()).startsWith(bug.line() + ": ");
    if (bug.text().group(2) != null) {
      assertThat(finding.message()).as(report).contains(bug.text().group(2));
    }
    find(BEGAN, sources)
        .ifPresent(
            began ->
                assertThat(finding.origin().flatMap(Location::sourceLine))
                    .as(report)
                    .hasValue(began.line()));
    assertChangesNothing(run);
    assertSurvivesSnapshots(program, run);
    assertCanBeSwitchedOff(run);
  }

  private static void assertChangesNothing(CheckedRun run) {
    Lc4Machine again = run.machine().fork();
    assertThat(again.run(1).finding()).hasValue(run.finding());
    assertThat(again.snapshot()).isEqualTo(run.machine().snapshot());
  }

  private static void assertSurvivesSnapshots(Program program, CheckedRun run) {
    Lc4Machine machine = Lc4.machine().check(true).build();
    machine.load(program);
    for (int part = 0; part < 3; part++) {
      machine.run(run.stop().instructions() / 3);
      Snapshot saved = machine.snapshot();
      machine = Lc4.machine().check(true).build();
      machine.restore(Snapshot.fromBytes("saved", saved.toBytes()));
    }
    assertThat(machine.run(10).finding()).hasValue(run.finding());
  }

  private static void assertCanBeSwitchedOff(CheckedRun run) {
    Set<Finding.Kind> others = EnumSet.complementOf(EnumSet.of(run.finding().kind()));
    Lc4Machine lenient = Lc4.machine().checks(others).build();
    lenient.restore(run.machine().snapshot());
    lenient.run(2_000).finding().ifPresent(later -> assertThat(later.kind()).isIn(others));
  }

  @ParameterizedTest
  @MethodSource("right")
  void rightProgramHasNoFindingHoweverItIsBuilt(Path path) {
    List<Source> sources = CheckedRun.sources(path);
    Program optimized = CheckedRun.build(Lc4.compiler(), sources);
    Program bare = Lc4.read("bare.obj", optimized.toBytes());

    for (Program program : List.of(CheckedRun.build(sources), optimized, bare)) {
      CheckedRun run = CheckedRun.of(program);

      assertThat(run.outcome()).isEqualTo("HALTED");
      assertThat(run.machine().register(0)).isZero();
    }
  }

  private static Optional<Mark> find(Pattern pattern, List<Source> sources) {
    for (Source source : sources) {
      List<String> lines = source.text().lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        Matcher text = pattern.matcher(lines.get(i));
        if (text.find()) {
          return Optional.of(new Mark(new SourceLine(source.name(), i + 1), text));
        }
      }
    }
    return Optional.empty();
  }
}
