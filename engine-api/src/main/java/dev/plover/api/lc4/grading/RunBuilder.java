package dev.plover.api.lc4.grading;

import dev.plover.api.Source;
import dev.plover.api.lc4.Frame;

/**
 * Collects one run of a test: how it starts, and what is required of it. A <i>word</i> is from
 * -32768 to 65535. A <i>place</i> is a label, a global's name, or an address such as {@code x4000},
 * perhaps with an offset: {@code table+3}.
 *
 * @since 0.2.0
 */
public interface RunBuilder {
  /** What a run can be required to have in common with the solution's. */
  enum Aspect {
    /** A function's result, a C program's exit status, or R0 after anything else. */
    RESULT,
    /** Whether that result is zero. */
    TRUTH,
    /** All that was printed. */
    OUTPUT,
    /** Every string and array argument, afterwards. */
    ARRAYS,
    /** Every pixel. */
    SCREEN,
    /** Every field of PennSim's trace, for up to 200,000 instructions. */
    TRACE
  }

  /** Makes this call many times, from 1 to 10,000, with arguments drawn from the seed. */
  RunBuilder randomArguments(int calls, RandomArgument... arguments);

  /** Sets the keys that the program can read. By default there are none. */
  RunBuilder input(String keys);

  /** Stores words at a place before a call or a program starts. */
  RunBuilder setMemory(String place, int... words);

  /** Sets a register, from R0 to R4, before a call or a program starts. */
  RunBuilder setRegister(int number, int word);

  /** Sets how many instructions this run may take, in place of the assignment's limit. */
  RunBuilder maxSteps(long instructions);

  /** Makes a program end at a place, rather than by halting. */
  RunBuilder until(String place);

  /** Makes a program end by waiting for a key after its input, rather than by halting. */
  RunBuilder untilWaiting();

  /** Requires a function's result, a C program's exit status, or R0 after anything else. */
  RunBuilder expectResult(int word);

  /** Requires that the result is, or is not, true as C sees it: other than zero. */
  RunBuilder expectTruth(boolean truth);

  /** Requires exactly this output. */
  RunBuilder expectOutput(String text);

  /** Requires that the output contains this text. */
  RunBuilder expectOutputContaining(String text);

  /**
   * Requires that a string or array argument, counted from 0, starts with these words afterwards.
   */
  RunBuilder expectArray(int argument, int... words);

  /** Requires a register's value afterwards. */
  RunBuilder expectRegister(int number, int word);

  /**
   * Requires that a call leaves registers, from R0 to R6, as it found them. Those that carry no
   * argument first get values that a routine is unlikely to leave by chance.
   */
  RunBuilder expectKept(int... registers);

  /** Requires these words at a place afterwards. */
  RunBuilder expectMemory(String place, int... words);

  /** Requires one pixel's color afterwards. */
  RunBuilder expectPixel(int x, int y, int color);

  /** Requires every pixel's color afterwards. */
  RunBuilder expectScreen(Frame screen);

  /**
   * Requires a trace in PennSim's format: of the whole run, or of what a script traces if it uses
   * {@code trace on}.
   *
   * @throws dev.plover.api.InvalidInputException if a line of it is not in that format
   */
  RunBuilder expectTrace(Source trace);

  /** Requires that the run takes no more than so many instructions. C is not optimized. */
  RunBuilder expectInstructionsAtMost(long instructions);

  /** Requires whatever the solution gives. */
  RunBuilder expectAsSolution(Aspect... aspects);

  /** Requires whatever the solution leaves in a register. */
  RunBuilder expectRegisterAsSolution(int number);

  /** Requires whatever the solution leaves in so many words at a place. */
  RunBuilder expectMemoryAsSolution(String place, int words);

  /** Requires that the run takes no more than so many times the solution's instructions. */
  RunBuilder expectInstructionsWithin(double timesSolution);
}
