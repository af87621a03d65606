package dev.plover.lc4.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.Source;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.grading.Assignment;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.PartResult;
import dev.plover.api.lc4.grading.Submission;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes and grades small submissions. */
final class Submissions {
  private Submissions() {}

  /** Takes a path and its text by turns. */
  static Submission of(String... files) {
    Map<String, byte[]> contents = new LinkedHashMap<>();
    for (int i = 0; i < files.length; i += 2) {
      contents.put(files[i], files[i + 1].getBytes(UTF_8));
    }
    return Submission.of("ada", contents);
  }

  static Grade grade(Assignment.Builder assignment, String... files) {
    return assignment.build().grade(of(files));
  }

  static ProgramFile file(String name, String text) {
    return ProgramFile.of(Source.of(name, text));
  }

  static List<Double> scores(Grade grade) {
    return grade.parts().stream().map(PartResult::score).toList();
  }
}
