package dev.plover.api.lc4;

import java.util.Optional;

/** An address with what is known of the code there. Immutable. */
public interface Location {
  /** Returns the address. */
  int address();

  /** Returns the label of the function or trap routine that holds the address, if it has one. */
  Optional<String> function();

  /** Returns the source line, if the program recorded one. */
  Optional<SourceLine> sourceLine();

  /** Returns text such as {@code x0013 <LOOP+2> in SUM at sum.asm:12}. The wording may change. */
  @Override
  String toString();

  /**
   * Returns the label at exactly this address, spelled as in C if it is a C name.
   *
   * @since 0.2.0
   */
  default Optional<String> label() {
    return Optional.empty();
  }
}
