package dev.plover.lc4.grade;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A part of an assignment. Immutable.
 *
 * @param forbidden the functions that the student's code may not call
 */
record Part(String name, Part.Files files, Set<String> forbidden, List<Part.Test> tests) {
  /**
   * What a part is built from.
   *
   * @param tested the handed-in files that it tests, or none if that goes by the kind of test
   * @param builtWith the {@link FilePaths#key} of each other file that goes in, unless all do
   */
  record Files(Set<String> tested, Optional<Set<String>> builtWith) {
    /** Returns whether a given file, or the solution's copy of an untested one, goes in. */
    boolean takes(String path) {
      return builtWith.map(keys -> keys.contains(FilePaths.key(path))).orElse(true);
    }
  }

  /**
   * Runs that must all pass.
   *
   * @param hundredths what passing earns, in hundredths of a point
   */
  record Test(String name, boolean hidden, long hundredths, List<TestRun> runs) {}
}
