package dev.plover.lc4.link;

import dev.plover.api.Source;
import dev.plover.lc4.c.CompiledUnit;
import dev.plover.lc4.c.Piece;

/**
 * A function or a datum that has no address yet.
 *
 * @param name what to call it in a message
 * @param origin the name of the file that it was written in
 */
record InputSection(
    String name, String label, String origin, boolean code, int words, Source assembly) {
  static InputSection of(CompiledUnit unit, Piece piece) {
    String origin = unit.source().name();
    Source assembly = GeneratedAssembly.of(origin, piece.text());
    return new InputSection(
        piece.name(), piece.label(), origin, piece.code(), piece.words(), assembly);
  }

  static InputSection of(String name, AssemblySummary routine) {
    boolean code = routine.codeWords() > 0;
    int words = code ? routine.codeWords() : routine.filledWords();
    return new InputSection(name, name, routine.source().name(), code, words, routine.source());
  }
}
