package dev.plover.samples.lc4.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestsFileTest {
  private static final Path SAMPLE = Path.of("src/test/resources/formats/tests-1.yaml");
  private static final String HEAD =
      "hand-in: [f.c, os.asm]\nsolution: solution\nparts:\n- name: p\n  points: 1\n  tests:\n  - name: t\n";

  private static Assignment read(String text) {
    return TestsFile.read(
        Source.of("tests.yaml", text), TestsFileFuzzer.FILES, /* visibleOnly= */ false);
  }

  @Test
  void readsEveryKeyOfVersion1HoweverItWasSaved() throws IOException {
    String text = Files.readString(SAMPLE);
    Submission solution = TestsFileFuzzer.FILES.solution("solution").orElseThrow();
    Grade grade = read(text).grade(solution);

    assertThat(grade.score()).isEqualTo(12.5);
    assertThat(
            read("\uFEFF" + text.replace("\n", "  \r\n\r\n").strip().replace(' ', '\u00A0'))
                .grade(solution)
                .feedback())
        .isEqualTo(grade.feedback());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          funtion: f                                        | 8:5  | did you mean 'function'?
          args: [1]                                         | 7:5  | say what to run
          function: f                                       | 7:5  | say what is expected
          function: f;args: ['a']                           | 9:12 | write {char: "a"}
          function: f;args: [1.5]                           | 9:12 | not a whole number
          function: f;args: [70000]                         | 9:12 | from -32768 to 65535
          function: f;args: 1                               | 9:11 | expected a list
          function: f;function: g                           | 9:5  | given twice
          function: f;expect: {result: A}                   | 9:22 | {char: "A"}
          function: f;expect: {result:1}                    | 9:14 | 'result:1' means nothing here
          function: f;expect: {output: }                    | 9:21 | a value is missing
          function: f;expect: {keeps: R7}                   | 9:21 | from R0 to R6
          function: f;expect: {arrays: {0: [1]}}            | 9:23 | counted from 1
          function: f;expect: {trace: gone.txt}             | 9:21 | no such file
          function: f;expect: {screen: f.h}                 | 9:22 | not a PNG
          function: f;expect: {screen: [[120, 0, 9, 1, 1]]} | 9:23 | not all on the screen
          function: f;expect: {same-as-solution: pixels}    | 9:32 | expected result, truth
          function: f;args: [1];expect: {result: 2}         | 7:5  | the solution fails it
          function: f;random: {calls: 2, args: [{string: a}]} | 9:31 | 'string' and 'length'
          function: &a f;input: *a                          | 9:12 | aliases are not supported
          function: f;args: [1;input: a                     | 10:10 | this is not YAML
          trap: 300                                         | 8:11 | from x00 to xFF
          program: true;args: [1]                           | 9:11 | only a function or a trap
          """)
  void aMistakeGetsItsPlaceAndARemedy(String lines, String place, String message) {
    String text = HEAD + lines.replace(';', '\n').indent(4);

    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("tests.yaml:" + place + ": error: ")
        .hasMessageContaining(message);
  }

  @Test
  void refusesWhatIsNoTestsFileOfThisVersion() {
    assertThatThrownBy(() -> read("")).hasMessageContaining("the file is empty");
    assertThatThrownBy(() -> read("colour: red\nversion: 2"))
        .hasMessageContaining("2:10: error: this Plover reads version 1");
    assertThatThrownBy(() -> read("parts:\n\t- name: p"))
        .hasMessageContaining("2:1: error: YAML is indented with spaces");
    assertThatThrownBy(() -> read("[".repeat(5000))).isInstanceOf(InvalidInputException.class);
    assertThatThrownBy(() -> read(HEAD.replace(": solution", ": gone")))
        .hasMessageContaining("--visible");
  }

  @Test
  void reportsEachTestsMistake() {
    assertThatThrownBy(() -> read(HEAD + "    trap: 300\n  - name: u\n    weight: 0\n"))
        .hasMessageContainingAll("tests.yaml:8:", "tests.yaml:10:");
  }

  @Test
  void replaysTheFuzzersInputs() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/fuzz/TestsFileFuzzer"))) {
      assertThat(files)
          .isNotEmpty()
          .allSatisfy(file -> TestsFileFuzzer.fuzzerTestOneInput(Files.readAllBytes(file)));
    }
  }
}
