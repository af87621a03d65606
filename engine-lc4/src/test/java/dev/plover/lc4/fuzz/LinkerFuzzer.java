package dev.plover.lc4.fuzz;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import java.util.ArrayList;
import java.util.List;

/**
 * Any files link or are refused, and what is said of them is never about text that the linker or
 * the compiler wrote. A form feed starts the next file, which is assembly if it starts with ';'.
 */
public final class LinkerFuzzer {
  private LinkerFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    List<Source> files = new ArrayList<>();
    for (String text : Source.decode("all", data).text().split("\f", 5)) {
      files.add(Source.of("file" + files.size() + (text.startsWith(";") ? ".asm" : ".c"), text));
    }
    List<Diagnostic> diagnostics;
    try {
      Program program = Lc4.linker().build().link(files);
      Lc4.machine().build().load(Lc4.read("linked.obj", program.toBytes()));
      diagnostics = program.warnings();
    } catch (InvalidInputException refused) {
      diagnostics = refused.diagnostics();
    }
    for (Diagnostic diagnostic : diagnostics) {
      String name = diagnostic.sourceName();
      if (name.equals("(linker)") || name.endsWith(" (compiled)")) {
        throw new AssertionError("the user cannot see this place: " + diagnostic);
      }
    }
  }
}
