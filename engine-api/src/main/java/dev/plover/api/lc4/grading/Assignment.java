package dev.plover.api.lc4.grading;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.ProgramFile;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * The files, parts and tests of a piece of homework. Immutable, so one assignment can grade on many
 * threads at once, and gives a submission the same grade every time.
 *
 * <pre>{@code
 * Assignment.Builder homework = Lc4.assignment().handIn("twice.c");
 * homework.part("twice", 10).test("small").function("twice", word(21)).expectResult(42);
 * Grade grade = homework.build().grade(Submission.of("ada", files));
 * }</pre>
 *
 * @since 0.2.0
 */
public interface Assignment {
  /**
   * Collects an assignment. Each method here, and of the builders that it leads to, throws {@link
   * IllegalArgumentException} for a value that makes no sense, and says what would.
   */
  interface Builder {
    /**
     * Adds a file that the staff provide. It is known by the last part of its name, and commands
     * that replay a test use the whole. C, {@code .asm} and object files are by default built into
     * every program, and any file can be included or named by a script. A submission's own copy is
     * never used.
     */
    Builder given(ProgramFile file);

    /** Adds the bare name of a file that the student must hand in. */
    Builder handIn(String name);

    /**
     * Sets the reference solution, which must pass every test. It gives the values that tests take
     * from it, and stands in for the files that a part does not test.
     */
    Builder solution(Submission solution);

    /** Sets whether C is compiled as the course's lcc would. Off by default. */
    Builder lccCompatible(boolean on);

    /** Sets whether DIV is unsigned, as in PennSim 1.4.2. Off by default. */
    Builder unsignedDivision(boolean on);

    /** Sets the run-time checks under which tests run. The default is all of them. */
    Builder checks(Set<Finding.Kind> kinds);

    /** Sets how many instructions one run may take. The default is 10 million. */
    Builder maxSteps(long instructions);

    /** Sets the seed of random arguments. The default is 0. */
    Builder seed(long seed);

    /** Leaves out the hidden tests, and their share of the points. Off by default. */
    Builder visibleOnly(boolean on);

    /** Adds a part, whose points its tests share. */
    PartBuilder part(String name, double points);

    /**
     * Returns the assignment, after running the reference solution on every test.
     *
     * @throws InvalidInputException if a part has no test, a test requires nothing or needs a
     *     solution that is not there, or the solution fails a test
     * @throws CancellationException if the thread is interrupted
     */
    Assignment build();
  }

  /** Returns the names of the parts, in the order of {@link Grade#parts()}. */
  List<String> partNames();

  /**
   * Grades a submission. Whatever is wrong with it costs points and is explained in the result.
   *
   * @throws CancellationException if the thread is interrupted
   */
  Grade grade(Submission submission);
}
