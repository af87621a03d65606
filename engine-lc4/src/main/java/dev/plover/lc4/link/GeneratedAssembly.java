package dev.plover.lc4.link;

import dev.plover.api.Diagnostic;
import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.Source;
import dev.plover.lc4.asm.AsmCode;
import dev.plover.lc4.c.CompiledUnit;
import dev.plover.lc4.c.ExternalName;
import java.util.List;
import java.util.Optional;

/**
 * The assembly that C is compiled to in a link. The user never sees it, so diagnostics move to the
 * C.
 */
final class GeneratedAssembly {
  private static final String SUFFIX = " (compiled)";

  private GeneratedAssembly() {}

  static Source of(String origin, String text) {
    return Source.of(origin + SUFFIX, text);
  }

  /**
   * Moves what the assembler says of compiled text to the C name at fault, as an error: such text
   * is wrong only when a name is not what C took it for, such as a function that JSR cannot reach.
   */
  static Diagnostic moveToC(Diagnostic found, List<CompiledUnit> units) {
    String file = found.sourceName();
    if (!file.endsWith(SUFFIX)) {
      return found;
    }
    String origin = file.substring(0, file.length() - SUFFIX.length());
    String label = wordAt(found.sourceLine().orElse(""), found.column() - 1);
    for (CompiledUnit unit : units) {
      // Where the library makes the use, the program's definition is what can be changed.
      boolean isUser = unit.source().name().equals(origin);
      Optional<ExternalName> name = find(label, isUser ? unit.referenced() : unit.defined());
      if (name.isPresent()) {
        return name.get().error(LinkCode.SYMBOL_KIND_MISMATCH, found.message());
      }
    }
    return LinkCode.SYMBOL_KIND_MISMATCH.diagnostic(Severity.ERROR, origin, found.message());
  }

  /** PennSim never sees this text, so a file name that it would cut short does no harm. */
  static boolean isOnlyAboutPennSim(Diagnostic found) {
    return found.sourceName().endsWith(SUFFIX)
        && found.code().equals(AsmCode.NON_ASCII_FILE_NAME.code());
  }

  private static Optional<ExternalName> find(String label, List<ExternalName> names) {
    return names.stream().filter(name -> name.label().equals(label)).findFirst();
  }

  private static String wordAt(String line, int start) {
    return start < 0 || start >= line.length() ? "" : line.substring(start).split("\\W", 2)[0];
  }
}
