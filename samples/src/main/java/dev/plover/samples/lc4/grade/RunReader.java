package dev.plover.samples.lc4.grade;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.grading.RandomArgument;
import dev.plover.api.lc4.grading.RunBuilder;
import dev.plover.api.lc4.grading.RunBuilder.Aspect;
import dev.plover.api.lc4.grading.TestBuilder;
import dev.plover.samples.cli.FileCode;
import dev.plover.samples.lc4.grade.YamlNode.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the runs of one test in a tests file. */
final class RunReader {
  private static final List<String> SUBJECTS = List.of("function", "trap", "program", "script");

  /** What a test and each of its cases can say. */
  static final List<String> KEYS =
      List.of(
          "function",
          "trap",
          "program",
          "script",
          "args",
          "random",
          "input",
          "set",
          "until",
          "until-waiting",
          "max-steps",
          "expect");

  private static final List<String> EXPECT_KEYS =
      List.of(
          "result",
          "truth",
          "output",
          "output-contains",
          "arrays",
          "registers",
          "keeps",
          "memory",
          "pixels",
          "screen",
          "trace",
          "max-instructions",
          "max-instructions-factor",
          "same-as-solution");

  private final StaffFiles files;
  private final TestBuilder test;

  RunReader(StaffFiles files, TestBuilder test) {
    this.files = files;
    this.test = test;
  }

  /**
   * Adds a run.
   *
   * @param levels the test and perhaps a case. The case's keys replace the test's, except that the
   *     {@code set} and {@code expect} of both apply.
   */
  void read(List<YamlMap> levels) {
    Map<String, YamlNode> merged = new HashMap<>();
    for (YamlMap level : levels) {
      if (SUBJECTS.stream().anyMatch(level.values()::containsKey)) {
        SUBJECTS.forEach(merged::remove);
      }
      merged.putAll(level.values());
    }
    YamlMap map = new YamlMap(levels.get(levels.size() - 1).node(), merged);
    RunBuilder run = start(map);
    map.use("random", random -> random(run, random.map(List.of("calls", "args"))));
    map.use("input", keys -> run.input(keys.text()));
    map.use("until", place -> run.until(place.text()));
    map.use("until-waiting", on -> on.flag() ? run.untilWaiting() : run);
    map.use("max-steps", steps -> run.maxSteps(steps.longValue()));
    for (YamlMap level : levels) {
      level.useEntries(
          "set",
          (place, value) ->
              YamlValues.isRegister(place)
                  ? run.setRegister(YamlValues.register(place), YamlValues.word(value))
                  : run.setMemory(place.text(), YamlValues.words(value)));
      level.get("expect").ifPresent(expect -> expect(run, expect.map(EXPECT_KEYS)));
    }
  }

  private RunBuilder start(YamlMap map) {
    List<String> subjects = SUBJECTS.stream().filter(map.values()::containsKey).toList();
    if (subjects.size() != 1) {
      throw map.node()
          .error(
              TestsFileCode.MISSING_KEY,
              "say what to run, with just one of 'function: NAME', 'trap: x08', 'program: true' and 'script: FILE'");
    }
    String kind = subjects.get(0);
    YamlNode subject = map.require(kind);
    Argument[] arguments =
        map.get("args").map(YamlNode::list).orElse(List.of()).stream()
            .map(YamlValues::argument)
            .toArray(Argument[]::new);
    if (arguments.length > 0 && !kind.equals("function") && !kind.equals("trap")) {
      throw map.require("args")
          .error(
              "only a function or a trap takes arguments; give keys with 'input', and words with 'set'");
    }
    return subject.blame(
        () ->
            switch (kind) {
              case "function" -> test.function(subject.text(), arguments);
              case "trap" ->
                  subject.isNumber()
                      ? test.trap(subject.intValue(), arguments)
                      : test.trap(subject.text(), arguments);
              case "script" -> test.script(text(subject));
              default -> {
                checkArgument(subject.flag(), "write 'program: true', or leave this out");
                yield test.program();
              }
            });
  }

  private static RunBuilder random(RunBuilder run, YamlMap random) {
    return run.randomArguments(
        random.require("calls").intValue(),
        random.require("args").list().stream()
            .map(YamlValues::random)
            .toArray(RandomArgument[]::new));
  }

  private void expect(RunBuilder run, YamlMap expect) {
    expect.use("result", word -> run.expectResult(YamlValues.word(word)));
    expect.use("truth", truth -> run.expectTruth(truth.flag()));
    expect.use("output", text -> run.expectOutput(text.text()));
    expect.useEach("output-contains", text -> run.expectOutputContaining(text.text()));
    expect.useEntries(
        "arrays",
        (position, words) -> {
          checkArgument(position.intValue() >= 1, "arguments are counted from 1");
          return run.expectArray(position.intValue() - 1, YamlValues.words(words));
        });
    expect.useEntries(
        "registers",
        (register, word) ->
            run.expectRegister(YamlValues.register(register), YamlValues.word(word)));
    expect.useEach("keeps", register -> run.expectKept(YamlValues.register(register)));
    expect.useEntries(
        "memory", (place, words) -> run.expectMemory(place.text(), YamlValues.words(words)));
    expect.useEach(
        "pixels",
        pixel -> {
          List<YamlNode> parts = pixel.tuple("column", "row", "color");
          return run.expectPixel(
              parts.get(0).intValue(), parts.get(1).intValue(), parts.get(2).intValue());
        });
    expect.use("screen", screen -> run.expectScreen(screen(screen)));
    expect.use("trace", path -> run.expectTrace(text(path)));
    expect.use("max-instructions", limit -> run.expectInstructionsAtMost(limit.longValue()));
    expect.use("max-instructions-factor", factor -> run.expectInstructionsWithin(factor.decimal()));
    expect.useEach("same-as-solution", what -> sameAsSolution(run, what));
  }

  private Frame screen(YamlNode screen) {
    if (screen.shape() != Shape.LIST) {
      return PictureFrame.decode(file(files, screen).toBytes());
    }
    PictureFrame frame = PictureFrame.black();
    for (YamlNode rectangle : screen.list()) {
      int[] parts =
          rectangle.tuple("column", "row", "width", "height", "color").stream()
              .mapToInt(YamlNode::intValue)
              .toArray();
      rectangle.blame(() -> frame.fill(parts[0], parts[1], parts[2], parts[3], parts[4]));
    }
    return frame;
  }

  private static RunBuilder sameAsSolution(RunBuilder run, YamlNode what) {
    if (what.shape() == Shape.MAP) {
      YamlMap memory = what.map(List.of("memory", "words"));
      return run.expectMemoryAsSolution(
          memory.require("memory").text(), memory.require("words").intValue());
    }
    if (YamlValues.isRegister(what)) {
      return run.expectRegisterAsSolution(YamlValues.register(what));
    }
    return run.expectAsSolution(
        Enums.getIfPresent(Aspect.class, Ascii.toUpperCase(what.text()))
            .toJavaUtil()
            .orElseThrow(
                () ->
                    what.error(
                        "expected result, truth, output, arrays, screen, trace, a register, or {memory: PLACE, words: N}")));
  }

  private Source text(YamlNode path) {
    ProgramFile file = file(files, path);
    return Source.decode(file.name(), file.toBytes());
  }

  /** Reads a file, and reports a failure to where it is named. */
  static ProgramFile file(StaffFiles files, YamlNode path) {
    String name = path.text();
    try {
      return files.read(name);
    } catch (InvalidInputException e) {
      throw path.error(
          FileCode.FILE_ACCESS,
          e.diagnostics().get(0).message() + "; a path starts at the tests file's folder");
    }
  }
}
