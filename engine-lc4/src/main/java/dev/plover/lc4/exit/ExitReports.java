package dev.plover.lc4.exit;

import dev.plover.api.lc4.Location;
import dev.plover.lc4.debug.StopReports;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Puts a halt that the program's author did not mean into words. */
final class ExitReports {
  private ExitReports() {}

  /** Returns a report if the innermost calls are the library's abort, and nothing if exit. */
  static Optional<String> abort(List<Location> backtrace) {
    if (!isIn(backtrace, 1, "abort")) {
      return Optional.empty();
    }
    boolean assertion = isIn(backtrace, 2, "__assert_failed");
    List<Location> calls = backtrace.subList(assertion ? 3 : 2, backtrace.size());
    return Optional.of(
        report(assertion ? "an assertion failed" : "the program called abort", calls));
  }

  static String missingTrap(int trap, Location site, List<Location> callers) {
    String advice =
        switch (trap) {
          case 0x20 -> "LC-3's GETC is TRAP x00 here, with the key in R1";
          case 0x21 -> "LC-3's OUT is TRAP x01 here";
          case 0x22 -> "LC-3's PUTS is TRAP x08 here";
          case 0x23 -> "LC-3's IN is TRAP x04 here, with the key in R5";
          default -> "if your course's has it, name its os.asm too";
        };
    List<Location> calls = new ArrayList<>(List.of(site));
    calls.addAll(callers);
    String number = HexFormat.of().withUpperCase().toHexDigits((byte) trap);
    return report(
        "the program halted at TRAP x" + number + ", which the bundled OS does not have; " + advice,
        calls);
  }

  private static boolean isIn(List<Location> backtrace, int depth, String function) {
    return depth < backtrace.size()
        && backtrace.get(depth).function().filter(function::equalsIgnoreCase).isPresent();
  }

  private static String report(String cause, List<Location> calls) {
    List<String> lines = new ArrayList<>(List.of(cause));
    if (!calls.isEmpty()) {
      lines.add("  at " + calls.get(0));
      lines.addAll(StopReports.calls(calls.subList(1, calls.size())));
    }
    return String.join("\n", lines);
  }
}
