package dev.plover.lc4.link;

import dev.plover.api.Diagnostic;
import dev.plover.api.Source;
import dev.plover.api.support.Diagnostics;
import dev.plover.lc4.asm.AsmCode;
import dev.plover.lc4.asm.AsmToken;
import java.util.Collection;
import java.util.List;

/** Labels that stand in for the names that assembly uses, until their addresses are known. */
final class Placeholders {
  private final List<AsmToken> uses;

  Placeholders(Collection<AsmToken> uses) {
    this.uses = List.copyOf(uses);
  }

  /** Returns assembly that defines each name at x0000, one a line. */
  Source source() {
    StringBuilder text = new StringBuilder();
    for (AsmToken use : uses) {
      text.append(use.text()).append(":\n");
    }
    return Source.of(MemoryLayout.GENERATED, text.toString());
  }

  /** Adds a diagnostic, moving one that is about a placeholder to where the name is used. */
  void report(Diagnostic diagnostic, Diagnostics diagnostics) {
    int index = diagnostic.line() - 1;
    if (diagnostic.sourceName().equals(MemoryLayout.GENERATED)
        && index >= 0
        && index < uses.size()) {
      AsmToken use = uses.get(index);
      // A label that is too long is the only mistake that a definition alone can hold.
      diagnostics.error(
          AsmCode.LABEL_TOO_LONG, use.source(), use.line(), use.column(), diagnostic.message());
    } else {
      diagnostics.add(diagnostic);
    }
  }
}
