package dev.plover.samples.lc4.grade;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.lc4.Lc4;
import java.util.List;

/**
 * Any text is refused as a tests file, or gives an assignment on which its solution has full marks.
 */
public final class TestsFileFuzzer {
  static final MemoryFiles FILES =
      MemoryFiles.of(
          List.of(
              Source.of(
                  "solution/f.c",
                  "int g[4];\nint f(int n, char *s) { g[1] = n; return n; }\nint main(void) { return 0; }"),
              Source.of("solution/os.asm", Lc4.library().get(0).text()),
              Source.of("f.h", "int f(int n, char *s);"),
              Source.of("run.txt", "as os os\nld os\ncheck PC x8200\n"),
              Source.of("halt.trace", "8026 1100100000000001 0 0 0000 0 0 0 0000 0000\n")));

  private TestsFileFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    Source source = Source.decode("tests.yaml", data);
    Assignment assignment;
    try {
      assignment = TestsFile.read(source, FILES, /* visibleOnly= */ false);
    } catch (InvalidInputException refused) {
      return;
    }
    Grade grade = assignment.grade(FILES.solution("solution").orElseThrow());
    boolean namesSolution =
        YamlReader.read(source).children().stream()
            .anyMatch(key -> key.scalar().equals("solution"));
    if (namesSolution && grade.score() != grade.maxScore()) {
      throw new AssertionError(grade.fullFeedback());
    }
  }
}
