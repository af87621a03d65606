package dev.plover.api.lc4;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;

/**
 * Compiles C to LC4 assembly that follows lcc's calling convention. To get a program that runs,
 * give the compiler and the C to a {@link Linker} instead. Immutable, and as safe to share as its
 * {@link IncludeResolver} is.
 */
public interface CCompiler {
  /** The options of a compiler. */
  interface Builder {
    /**
     * Sets whether the code is optimised, as it is by default. Unoptimised code keeps every
     * variable in memory, in a frame like lcc's.
     */
    Builder optimize(boolean on);

    /**
     * Sets whether the code suits a debugger: it has {@code .FILE} and {@code .LOC} directives, and
     * no function is inlined or left out. The assembly's comments describe functions, variables and
     * types. With {@link #lccCompatible}, functions have lcc's frames; where those do not fit in
     * memory, the largest are optimized, and a note among the warnings names them. Off by default.
     */
    Builder debug(boolean on);

    /**
     * Sets whether the code is built for a {@linkplain Lc4Machine.Builder#check checked run}: every
     * variable is in a frame like lcc's, unused guard words lie between arrays, and the machine is
     * told where each variable is. Where that does not fit in memory, the largest functions go
     * without it, and a note among the warnings names them. Off by default.
     *
     * @since 0.2.0
     */
    default Builder checked(boolean on) {
      throw new UnsupportedOperationException("this compiler cannot build for checks");
    }

    /**
     * Sets whether a build for checking puts guard words between global variables. Turn it off,
     * along with the check of bounds, for a program that indexes from one global into the next. On
     * by default.
     *
     * @since 0.2.0
     */
    default Builder guardWords(boolean on) {
      return this;
    }

    /**
     * Sets whether to follow lcc where it departs from C and programs count on that: above all,
     * {@code /} and {@code %} become a bare DIV and MOD whatever their operands' types. Off by
     * default.
     */
    Builder lccCompatible(boolean on);

    /**
     * Defines a macro before each file, as {@code #define name value} would. The name may have a
     * parameter list. A later definition of the same name replaces an earlier one.
     *
     * @throws IllegalArgumentException if the name does not start as a name does, or either string
     *     has a line break
     */
    Builder define(String name, String value);

    /**
     * Sets what finds the files named by {@code #include}. What it does not find is looked for
     * among the bundled headers, which by default are all that can be included.
     */
    Builder includes(IncludeResolver resolver);

    /**
     * Applies warning options, spelled as gcc spells them, after any that were given before. By
     * default every warning is on and none is an error. A warning's name is its {@link
     * dev.plover.api.Diagnostic#code}.
     *
     * <ul>
     *   <li>{@code -Wno-NAME} turns one off, and {@code -WNAME} turns it on again.
     *   <li>{@code -w} turns all off.
     *   <li>{@code -Werror} makes all errors, and {@code -Werror=NAME} one. {@code -Wno-error} and
     *       {@code -Wno-error=NAME} do the opposite.
     *   <li>{@code -Wall} and {@code -Wextra} change nothing.
     * </ul>
     *
     * @throws IllegalArgumentException if an option is none of these, or names no warning
     * @since 0.2.0
     */
    default Builder warnings(String... options) {
      throw new UnsupportedOperationException("this compiler has no warning options");
    }

    /** Returns a compiler with these options. */
    CCompiler build();
  }

  /**
   * Compiles one file.
   *
   * @throws InvalidInputException with every error found, or if the source is over a limit, or its
   *     code or data alone would not fit in memory
   */
  CompiledC compile(Source source);
}
