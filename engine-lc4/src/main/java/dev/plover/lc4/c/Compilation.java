package dev.plover.lc4.c;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;

/** Compiles the C files of one program, keeping their labels consistent and apart. */
public final class Compilation {
  /** Keeps a label of hand-written assembly for the C name that is spelt exactly so. */
  public void reserve(String label) {}

  /** Compiles one file. */
  @SuppressWarnings("DoNotCallSuggester")
  public CompiledUnit compile(Source source, CompileOptions options) {
    throw InvalidInputException.of(source.name(), "C cannot be compiled yet");
  }
}
