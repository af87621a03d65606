package dev.plover.lc4.c;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import java.util.List;

/**
 * One compiled C file.
 *
 * @param referenced the external names that it uses and does not define
 */
public record CompiledUnit(
    Source source,
    List<Piece> pieces,
    List<ExternalName> defined,
    List<ExternalName> referenced,
    List<Diagnostic> warnings) {

  /** Returns the size of its code, or of its data. */
  long words(boolean ofCode) {
    long words = 0;
    for (Piece piece : pieces) {
      words += piece.code() == ofCode ? piece.words() : 0;
    }
    return words;
  }

  /** Returns the size of its code, with the gaps that align each function. */
  long alignedCodeWords() {
    long words = 0;
    for (Piece piece : pieces) {
      words = piece.code() ? Piece.aligned(words) + piece.words() : words;
    }
    return words;
  }

  /** Returns all the pieces as one assembly file. */
  public String assembly() {
    StringBuilder text = new StringBuilder();
    for (Piece piece : pieces) {
      text.append(text.isEmpty() ? "" : "\n").append(piece.text());
    }
    return text.toString();
  }
}
