package dev.plover.lc4.machine;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.support.DiagnosticCode;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.machine.state.NegativeDivisions;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.cinfo.CFile;
import java.util.List;

/**
 * Points out each signed {@code %} that has met a negative operand. lcc's is unsigned, and course
 * programs count on that to turn a negative random number into an index.
 */
public final class RemainderNotes {
  private enum RemainderCode implements DiagnosticCode {
    SIGNED_REMAINDER
  }

  private static final int MAX_LINES = 5;
  private static final String CAUSE =
      " met a negative operand. C's result has the dividend's sign, but lcc's % is unsigned;"
          + " if the program counts on that, compile it with --lcc";

  private final NegativeDivisions divisions;
  private final DebugInfo info;

  RemainderNotes(NegativeDivisions divisions, DebugInfo info) {
    this.divisions = divisions;
    this.info = info;
  }

  /** Returns the notes for a program that was probably written for lcc, and none for any other. */
  List<Diagnostic> diagnostics() {
    List<SourceLine> lines = lines();
    if (lines.isEmpty() || !isForTheCourse()) {
      return List.of();
    }
    return lines.stream()
        .map(
            line ->
                RemainderCode.SIGNED_REMAINDER
                    .diagnostic(Severity.NOTE, line.file(), "the '%' on this line" + CAUSE)
                    .at(line.line(), 1))
        .toList();
  }

  /**
   * Returns sentences to go with a fault.
   *
   * @param badAddress whether it is one that a negative index would cause in any program
   */
  public List<String> hints(boolean badAddress) {
    List<SourceLine> lines = lines();
    return lines.isEmpty() || !(badAddress || isForTheCourse())
        ? List.of()
        : lines.stream().map(line -> "the '%' at " + line + CAUSE).toList();
  }

  private List<SourceLine> lines() {
    // Most runs end here, and so never parse the table.
    if (divisions.isEmpty()) {
      return List.of();
    }
    return info.c().files().stream()
        .flatMap(file -> file.remainders().stream())
        .filter(remainder -> divisions.contains(remainder.address()))
        .map(CFile.Remainder::line)
        .distinct()
        .limit(MAX_LINES)
        .toList();
  }

  /** Start-up code that is not Plover's comes from a course's library. */
  private boolean isForTheCourse() {
    return !info.isBundled(MemoryMap.USER_CODE)
        || info.c().files().stream().anyMatch(file -> !file.isLibrary() && file.usesCourseHeader());
  }
}
