package dev.plover.lc4.grade;

import static dev.plover.lc4.isa.MemoryMap.hex;
import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.plover.api.Source;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.support.CommonCode;
import dev.plover.api.support.Diagnostics;
import dev.plover.api.support.Limits;
import dev.plover.lc4.asm.InstructionText;
import dev.plover.lc4.machine.Tracer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Requires a trace, instruction by instruction.
 *
 * @param lines as {@link Tracer} writes them, so that all have the same length
 */
record ExpectedTrace(String lines) implements Expectation {
  static final int MAX_INSTRUCTIONS = 200_000;
  static final int LINE_LENGTH = 47;

  private static final Splitter FIELDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final Pattern LINE =
      Pattern.compile(
          "\\p{XDigit}{4} [01]{16} [01] [0-7] \\p{XDigit}{4} [01] [0-7] [01] \\p{XDigit}{4} \\p{XDigit}{4}");
  private static final List<String> FIELD_NAMES =
      List.of(
          "the PC",
          "the instruction",
          "whether a register is written",
          "the register written",
          "the value written to the register",
          "whether NZP is written",
          "the value written to NZP",
          "whether memory is written",
          "the data address",
          "the data value");

  /** Reads a trace, whatever its spacing and letter case. */
  static ExpectedTrace parse(Source trace) {
    Limits.checkLength(trace);
    Diagnostics diagnostics = new Diagnostics();
    StringBuilder lines = new StringBuilder();
    int number = 0;
    for (String written : Splitter.on('\n').split(trace.text())) {
      number++;
      String line = Ascii.toUpperCase(String.join(" ", FIELDS.split(written)));
      if (LINE.matcher(line).matches()) {
        lines.append(line).append('\n');
      } else if (!line.isEmpty()) {
        diagnostics.error(
            GradeCode.BAD_TRACE,
            trace,
            number,
            1,
            "a line of a trace has ten fields, as in 8200 1001111000000000 1 7 0000 1 2 0 0000 0000");
      }
    }
    diagnostics.throwIfErrors();
    if (lines.length() > MAX_INSTRUCTIONS * LINE_LENGTH) {
      throw CommonCode.TOO_LARGE.exception(
          trace.name(), "the trace is over the limit of " + MAX_INSTRUCTIONS + " instructions");
    }
    return new ExpectedTrace(lines.toString());
  }

  /** Returns whether a file starts as {@link Tracer} writes. No object file or dump does. */
  static boolean isTrace(byte[] file) {
    return file.length >= LINE_LENGTH
        && LINE.matcher(new String(file, 0, LINE_LENGTH - 1, US_ASCII)).matches();
  }

  /** Returns the requirement to do as another run did. */
  static ExpectedTrace of(Observation solution) {
    if (solution.trace().length() > MAX_INSTRUCTIONS * LINE_LENGTH) {
      throw new RunFailedException(
          "Its trace is over the limit of " + MAX_INSTRUCTIONS + " instructions.");
    }
    return new ExpectedTrace(solution.trace());
  }

  @Override
  public void check(Observation seen) {
    checkUnfinished(seen);
    if (seen.trace().length() < lines.length()) {
      int done = seen.trace().length() / LINE_LENGTH;
      throw new RunFailedException(
          "The trace ends after "
              + done
              + " instructions, but "
              + lines.length() / LINE_LENGTH
              + " were expected."
              + Expectations.sideBySide(show(lines, done), "nothing"));
    }
  }

  @Override
  public void checkUnfinished(Observation seen) {
    String actual = seen.trace();
    int index = Arrays.mismatch(lines.toCharArray(), actual.toCharArray());
    if (index < 0 || index == actual.length()) {
      return;
    }
    int line = index / LINE_LENGTH;
    int pc = Integer.parseInt(actual, line * LINE_LENGTH, line * LINE_LENGTH + 4, 16);
    String where =
        "instruction "
            + (line + 1)
            + ", at "
            + seen.machine().sourceLine(pc).map(SourceLine::toString).orElse(hex(pc));
    if (index == lines.length()) {
      throw new RunFailedException(
          "The trace goes on too long, from "
              + where
              + "."
              + Expectations.sideBySide("nothing", show(actual, line)));
    }
    int field = CharMatcher.is(' ').countIn(lines.substring(line * LINE_LENGTH, index));
    throw new RunFailedException(
        "The trace first differs at "
            + where
            + ", in field "
            + (field + 1)
            + ": "
            + FIELD_NAMES.get(field)
            + "."
            + Expectations.sideBySide(show(lines, line), show(actual, line)));
  }

  /** Returns a line with its instruction spelled out. */
  private static String show(String trace, int line) {
    String text = trace.substring(line * LINE_LENGTH, (line + 1) * LINE_LENGTH - 1);
    List<String> fields = FIELDS.splitToList(text);
    return text
        + "  "
        + InstructionText.of(
            Integer.parseInt(fields.get(0), 16),
            Integer.parseInt(fields.get(1), 2),
            address -> Optional.empty());
  }

  @Override
  public long bytes() {
    return lines.length();
  }
}
