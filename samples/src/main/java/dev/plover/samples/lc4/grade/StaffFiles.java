package dev.plover.samples.lc4.grade;

import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.grading.Submission;
import java.util.Optional;

/** The files that a tests file names, by their paths from its own folder. */
interface StaffFiles {
  /** Returns a file, under the name by which a replayed test should find it. */
  ProgramFile read(String path);

  /** Returns the solution in a folder or zip file, or nothing if there is no such thing. */
  Optional<Submission> solution(String path);
}
