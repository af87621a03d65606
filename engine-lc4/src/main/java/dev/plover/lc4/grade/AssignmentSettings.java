package dev.plover.lc4.grade;

import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.ProgramFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What holds for all of an assignment's tests. Immutable.
 *
 * @param given the staff's files, by {@link FilePaths#key}
 * @param handIns the names of the files that a student hands in
 * @param testedFunctions what the bundled library must not supply
 */
record AssignmentSettings(
    Supplier<Lc4Machine.Builder> machines,
    Map<String, ProgramFile> given,
    List<String> handIns,
    Optional<SubmittedFiles> solution,
    Set<String> testedFunctions,
    boolean lcc,
    boolean unsignedDivision,
    Set<Finding.Kind> checks,
    long maxSteps) {

  /** Returns a builder of the machines that tests run on. */
  Lc4Machine.Builder machine() {
    return machines.get().checks(checks).unsignedDivision(unsignedDivision);
  }
}
