package dev.plover.api.lc4;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import java.util.List;

/** What a {@link CCompiler} made of one file. Immutable. */
public interface CompiledC {
  /**
   * Returns the assembly, named as the C file is but ending in {@code .asm}. Like lcc's it sets no
   * address, and is assembled after a library that does. The code may change between releases.
   */
  Source assembly();

  /** Returns the words of code, without the gaps that align each function. */
  int codeWords();

  /** Returns the words of global and static variables and of strings. */
  int dataWords();

  /** Returns what was doubtful, but accepted, in the source. */
  List<Diagnostic> warnings();
}
