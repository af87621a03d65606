package dev.plover.lc4.c;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import java.util.List;
import java.util.Optional;

/**
 * One compiled C file.
 *
 * @param referenced the external names that it uses and does not define
 * @param signedRemainder a note at the first signed {@code %}, on which lcc would have differed
 */
public record CompiledUnit(
    Source source,
    List<Piece> pieces,
    List<ExternalName> defined,
    List<ExternalName> referenced,
    Optional<Diagnostic> signedRemainder,
    List<Diagnostic> warnings) {

  /** Returns all the pieces as one assembly file. */
  public String assembly() {
    StringBuilder text = new StringBuilder();
    for (Piece piece : pieces) {
      text.append(text.isEmpty() ? "" : "\n").append(piece.text());
    }
    return text.toString();
  }
}
