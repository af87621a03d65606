package dev.plover.samples.lc4.grade;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plover.api.lc4.grading.Grade;
import dev.plover.api.lc4.grading.PartResult;
import dev.plover.api.lc4.grading.TestResult;

/** Writes a grade as Gradescope's {@code results.json}. */
final class GradescopeResults {
  private GradescopeResults() {}

  static String of(Grade grade) {
    ObjectNode root = JsonNodeFactory.instance.objectNode();
    root.put("score", grade.score());
    root.put("output", String.join("\n", grade.notes()));
    // The default would read a student's text as HTML.
    root.put("output_format", "text");
    ArrayNode tests = root.putArray("tests");
    for (PartResult part : grade.parts()) {
      for (TestResult test : part.tests()) {
        tests
            .addObject()
            .put("name", part.name() + ": " + test.name())
            .put("score", test.passed() ? test.maxScore() : 0)
            .put("max_score", test.maxScore())
            .put("status", test.passed() ? "passed" : "failed")
            .put("output", test.explanation())
            .put("visibility", test.hidden() ? "hidden" : "visible");
      }
    }
    return root.toPrettyString() + "\n";
  }
}
