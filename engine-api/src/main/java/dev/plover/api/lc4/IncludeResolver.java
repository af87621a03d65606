package dev.plover.api.lc4;

import dev.plover.api.Source;
import java.util.Optional;

/** Finds the files that C source names in {@code #include}. The compiler opens none itself. */
@FunctionalInterface
public interface IncludeResolver {
  /**
   * Returns the named file, or empty if there is none. To refuse a file that exists, throw {@link
   * dev.plover.api.InvalidInputException}, which ends the compilation.
   *
   * @param name the text between the quotes or angle brackets
   * @param angled whether it was written in angle brackets
   * @param includer the source that holds the directive
   */
  Optional<Source> resolve(String name, boolean angled, Source includer);
}
