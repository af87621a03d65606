package dev.plover.lc4.link;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static dev.plover.lc4.link.LibraryResolver.asLabel;

import dev.plover.api.Source;
import dev.plover.lc4.c.CompileOptions;
import dev.plover.lc4.runtime.BundledLibrary;
import java.util.Collection;
import java.util.Set;

/**
 * The library functions that a program may not have. They are renamed throughout the library, which
 * keeps its own calls working and leaves their names to the program.
 */
final class WithheldFunctions {
  private static final String PREFIX = "__library_";

  /** Spelled as in the library. */
  private final Set<String> names;

  WithheldFunctions(Collection<String> asked) {
    // Listing the library's names reads all of its files, which most links never need.
    names = asked.isEmpty() ? Set.of() : inLibrary(asked);
  }

  private static Set<String> inLibrary(Collection<String> asked) {
    Set<String> labels = asked.stream().map(LibraryResolver::asLabel).collect(toImmutableSet());
    return LibraryResolver.libraryNames().stream()
        .filter(name -> labels.contains(asLabel(name)) && !name.equals(BundledLibrary.STACK_SAVER))
        .collect(toImmutableSet());
  }

  /** Returns whether a name, in any letter case, is that of a withheld function. */
  boolean contains(String name) {
    return !names.isEmpty() && names.stream().anyMatch(name::equalsIgnoreCase);
  }

  /** Returns whether a name, in any letter case, is that of one of the library's own copies. */
  boolean isCopy(String name) {
    return !names.isEmpty()
        && names.stream().anyMatch(withheld -> name.equalsIgnoreCase(PREFIX + withheld));
  }

  /** Returns the name under which the library's sources define what its code calls so. */
  String original(String name) {
    return isCopy(name) ? name.substring(PREFIX.length()) : name;
  }

  /** Returns options that rename the functions in the library's C. */
  CompileOptions renameIn(CompileOptions options) {
    CompileOptions renaming = options;
    for (String name : names) {
      renaming = renaming.withMacro(name, PREFIX + name);
    }
    return renaming;
  }

  /** Returns one of the library's assembly routines with the functions renamed. */
  Source renameIn(Source routine) {
    String text = routine.text();
    for (String name : names) {
      text = text.replaceAll("\\b" + name + "\\b", PREFIX + name);
    }
    return Source.of(routine.name(), text);
  }
}
