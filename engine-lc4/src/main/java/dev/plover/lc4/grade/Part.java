package dev.plover.lc4.grade;

import java.util.List;
import java.util.Set;

/**
 * A part of an assignment. Immutable.
 *
 * @param files the handed-in files that it tests, or none if that goes by the kind of test
 * @param forbidden the functions that the student's code may not call
 */
record Part(String name, Set<String> files, Set<String> forbidden, List<Part.Test> tests) {
  /**
   * Runs that must all pass.
   *
   * @param hundredths what passing earns, in hundredths of a point
   */
  record Test(String name, boolean hidden, long hundredths, List<TestRun> runs) {}
}
