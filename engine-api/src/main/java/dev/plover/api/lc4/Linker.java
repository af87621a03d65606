package dev.plover.api.lc4;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import java.util.List;

/**
 * Makes one program of C and assembly. Immutable.
 *
 * <p>C, and assembly with a function {@code main}, gets whatever it lacks of three things: start-up
 * code, the library functions that it uses, and the operating system. A program's own definition
 * always wins over the library's. Other assembly is assembled as it is written, except that a file
 * of operating-system code is kept apart from the rest, wherever it stands in the list.
 */
public interface Linker {
  /** The options of a linker. */
  interface Builder {
    /**
     * Sets how the program's C is compiled. By default, by a compiler with no option set.
     *
     * @throws IllegalArgumentException if the compiler is not one that the engine built
     */
    Builder compiler(CCompiler compiler);

    /**
     * Tells of an object file that the host will load as well. The program keeps clear of its
     * memory, may use its labels, and gets no start-up code or operating system if this has them.
     * The name appears in diagnostics.
     */
    Builder object(String name, Program object);

    /**
     * Sets whether C without a function {@code main} is refused. It is by default; otherwise it
     * gets one that does nothing, which suits functions meant for a {@link Caller}.
     */
    Builder needsMain(boolean needed);

    /** Returns a linker with these options. */
    Linker build();
  }

  /**
   * Links sources. One whose name ends in {@code .c} is C, and any other is assembly. The program
   * knows the source line of each instruction, and has a symbol for every C name that is not {@code
   * static}.
   *
   * @throws InvalidInputException if a source has an error, a name is undefined or defined twice,
   *     or the program does not fit in memory
   */
  Program link(List<Source> sources);

  /**
   * Links sources; see {@link #link(List)}.
   *
   * @throws InvalidInputException if a source has an error, a name is undefined or defined twice,
   *     or the program does not fit in memory
   */
  default Program link(Source... sources) {
    return link(List.of(sources));
  }

  /**
   * Links C, assembly and object files, named in any order, as {@code plover lc4 run} does.
   *
   * <pre>{@code
   * linker.linkFiles(files).forEach(machine::load);
   * }</pre>
   *
   * @return the programs in loading order: the sources, if there are any, as one; then each object
   *     file as it was listed, so that where two overlap the later wins
   * @throws InvalidInputException as {@link #link(List)} does, or if an object file is damaged
   * @since 0.2.0
   */
  default List<Program> linkFiles(List<ProgramFile> files) {
    throw new UnsupportedOperationException("this linker takes only sources");
  }
}
