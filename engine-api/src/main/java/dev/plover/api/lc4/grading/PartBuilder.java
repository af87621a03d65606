package dev.plover.api.lc4.grading;

/**
 * Collects one part of an {@link Assignment}.
 *
 * @since 0.2.0
 */
public interface PartBuilder {
  /**
   * Names the handed-in files that this part tests. The others come from the solution, or are left
   * out if there is none, so that a mistake in them costs nothing here. By default a trap tests the
   * files of the operating system, a function tests the others, and a program or script tests all.
   */
  PartBuilder files(String... names);

  /**
   * Names the only other files of code that go into this part's program: given ones, and the
   * solution's copies of those that it does not test. By default all go in, so an assignment of
   * several separate programs calls this, if need be with no names.
   */
  PartBuilder builtWith(String... names);

  /**
   * Fails any test in which the student's code calls one of these functions. A function that the
   * student wrote is allowed, whatever its name.
   */
  PartBuilder forbid(String... functions);

  /** Adds a test, which earns its share of the points if all of its runs pass. */
  TestBuilder test(String name);
}
