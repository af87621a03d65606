package dev.plover.api.lc4.grading;

import dev.plover.api.Source;
import dev.plover.api.lc4.Argument;

/**
 * Collects one test: runs that must all pass. Each starts on a fresh machine.
 *
 * @since 0.2.0
 */
public interface TestBuilder {
  /** Sets whether the test's details are kept from the student. They are not by default. */
  TestBuilder hidden(boolean hidden);

  /** Sets the test's share of its part's points, relative to the others'. The default is 1. */
  TestBuilder weight(int weight);

  /** Says where the test is written, so that {@link Assignment.Builder#build} can point there. */
  TestBuilder declaredAt(Source source, int line, int column);

  /**
   * Adds a call of a C function, or of a label by lcc's convention. The bundled library never
   * supplies a function that a test calls.
   */
  RunBuilder function(String name, Argument... arguments);

  /**
   * Adds a trap, entered through the table, with its arguments in R0 upwards. It must come back by
   * RTI. The bundled operating system is never used for it.
   */
  RunBuilder trap(int number, Argument... arguments);

  /** Adds a trap that is entered at its label; see {@link #trap(int, Argument...)}. */
  RunBuilder trap(String label, Argument... arguments);

  /** Adds a run of the whole program, which must halt, and not by {@code abort}. */
  RunBuilder program();

  /**
   * Adds a PennSim script, in which no command or {@code check} may fail. It can name the given and
   * handed-in files, and the assembly of those that are C; what it writes is kept in memory.
   */
  RunBuilder script(Source script);
}
